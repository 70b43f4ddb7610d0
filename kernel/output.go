package kernel

import (
	"strings"
	"sync"
	"time"
	"unicode/utf8"

	"github.com/google/uuid"

	"github.com/misere-cgt/misere/internal/transcript"
)

// flushDelay gathers printing into few messages: Jupyter's server drops those past 1,000 a second.
const flushDelay = 50 * time.Millisecond

// cellOutput publishes what one cell shows.
type cellOutput struct {
	publish func(kind string, content object)
	console bool // the client is a terminal, which cannot take output back

	mu         sync.Mutex
	shown      transcript.Transcript
	item, text int         // all before this item, and this much of its text, has been published
	timer      *time.Timer // set while something waits to be published
	closed     bool

	progressID    string // the display that holds the progress, in a notebook
	progressWidth int    // the length of the line that holds it, in a console
	midLine       bool   // the last text published did not end its line
}

func (o *cellOutput) Print(text string) { o.record(func() { o.shown.Write(transcript.Stdout, text) }) }
func (o *cellOutput) Warn(text string)  { o.record(func() { o.shown.Write(transcript.Stderr, text) }) }

func (o *cellOutput) Display(value Bundle) {
	o.record(func() { o.shown.Display(value.Data, value.Metadata) })
}

func (o *cellOutput) record(add func()) {
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.closed {
		return
	}
	add()
	if o.timer == nil {
		o.timer = time.AfterFunc(flushDelay, func() {
			o.mu.Lock()
			defer o.mu.Unlock()
			o.timer = nil
			o.flush()
		})
	}
}

func (o *cellOutput) flush() {
	for ; o.item < len(o.shown.Items); o.item, o.text = o.item+1, 0 {
		item := o.shown.Items[o.item]
		if item.Stream == "" {
			o.overwrite("")
			o.publish("display_data", Bundle{item.Data, item.Metadata}.content())
			continue
		}
		if text := string(item.Text[o.text:]); text != "" {
			o.overwrite("")
			o.publish("stream", object{"name": item.Stream, "text": text})
			o.text, o.midLine = len(item.Text), !strings.HasSuffix(text, "\n")
		}
		if o.item == len(o.shown.Items)-1 {
			return // more may yet be added to it
		}
	}
}

func (o *cellOutput) Progress(text string) {
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.closed {
		return
	}
	o.flush()
	if o.console {
		o.overwrite(text)
		return
	}
	kind, data := "update_display_data", object{}
	if text != "" {
		data["text/plain"] = text
	}
	if o.progressID == "" {
		if text == "" {
			return
		}
		kind, o.progressID = "display_data", uuid.NewString()
	}
	o.publish(kind, object{"data": data, "metadata": object{}, "transient": object{"display_id": o.progressID}})
}

// overwrite replaces a console's line of progress.
func (o *cellOutput) overwrite(text string) {
	if o.midLine || text == "" && o.progressWidth == 0 {
		return
	}
	o.publish("stream", object{"name": transcript.Stderr, "text": "\r" + strings.Repeat(" ", o.progressWidth) + "\r" + text})
	o.progressWidth = utf8.RuneCountInString(text)
}

// close publishes what is left. The protocol cannot remove one display, and an emptied one would be saved
// with the notebook, so a cell that showed progress is cleared and its outputs are sent again.
func (o *cellOutput) close() {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.closed = true
	if o.timer != nil {
		o.timer.Stop()
	}
	o.overwrite("")
	if o.progressID != "" {
		o.publish("clear_output", object{"wait": false})
		o.item, o.text = 0, 0
	}
	o.flush()
}

// discard is the output of silent requests.
type discard struct{}

func (discard) Print(string)    {}
func (discard) Warn(string)     {}
func (discard) Display(Bundle)  {}
func (discard) Progress(string) {}
