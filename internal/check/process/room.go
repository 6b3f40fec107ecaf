package process

import (
	"errors"
	"sync"
	"sync/atomic"
)

// Room is shared by the starts that run side by side, or held by one that runs alone.
type Room struct {
	inUse     sync.RWMutex
	isCrowded atomic.Bool
}

// Run runs a start beside the others. If they do not fit into memory together, that is
// no fault of the solution, so it is run again, and from then on each start runs alone.
func (r *Room) Run(start func() error) error {
	if !r.isCrowded.Load() {
		r.inUse.RLock()
		err := start()
		r.inUse.RUnlock()
		if !errors.Is(err, ErrCrowdedOut) {
			return err
		}
		r.isCrowded.Store(true)
	}
	r.inUse.Lock()
	defer r.inUse.Unlock()
	return start()
}
