package kernel

import (
	"context"
	"strconv"
	"time"
)

const parentPoll = 250 * time.Millisecond

// watchParent calls stop when the process that JPY_PARENT_PID names has ended.
func watchParent(ctx context.Context, variable string, stop func()) {
	parent, err := strconv.Atoi(variable)
	if err != nil || parent <= 0 {
		return
	}
	for gone := parentProbe(parent); !gone(); {
		select {
		case <-time.After(parentPoll):
		case <-ctx.Done():
			return
		}
	}
	stop()
}
