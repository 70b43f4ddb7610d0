package kernel

import "syscall"

// parentProbe takes an inherited handle, which is what JPY_PARENT_PID holds on Windows.
func parentProbe(handle int) (gone func() bool) {
	return func() bool {
		event, err := syscall.WaitForSingleObject(syscall.Handle(handle), 0)
		return err == nil && event == syscall.WAIT_OBJECT_0
	}
}
