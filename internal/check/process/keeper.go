package process

import (
	"errors"
	"maps"
	"slices"
	"sync"
	"time"
)

// MemoryLimit bounds what all starts of a solution hold together, in bytes. Memory is
// looked at only now and then, so this leaves room below the 2 GB that are promised.
const MemoryLimit = 1200 << 20

const lookEvery = 40 * time.Millisecond

// Wait returns one of these for a program that a keeper has stopped.
var (
	// ErrTooLarge says that the program held most of the limit by itself.
	ErrTooLarge = errors.New("it held too much memory")
	// ErrCrowdedOut says that it was only the largest of several, and may fit if it runs alone.
	ErrCrowdedOut = errors.New("the starts together held too much memory")
)

// Keeper watches over the programs of one check, of whatever kind. It bounds the memory
// that they hold together, and has them ended even if we are killed.
type Keeper struct {
	guard  guard
	closed chan struct{}

	mu   sync.Mutex
	kept map[family]*entry
}

// entry is what a keeper knows of a family that is running.
type entry struct {
	isBounded bool
	stoppedBy error
}

// NewKeeper returns a keeper, which the caller must Close.
func NewKeeper() *Keeper {
	k := &Keeper{guard: startGuard(), closed: make(chan struct{}), kept: map[family]*entry{}}
	go k.watch()
	return k
}

// Close ends the watch.
func (k *Keeper) Close() {
	close(k.closed)
	k.guard.dismiss()
}

// keep watches a family until release is called, which says why the keeper stopped it, if it did.
func (k *Keeper) keep(f family, isBounded bool) (release func() error) {
	e := &entry{isBounded: isBounded}
	k.mu.Lock()
	defer k.mu.Unlock()
	k.kept[f] = e
	k.guard.tell(slices.Collect(maps.Keys(k.kept)))
	return func() error {
		k.mu.Lock()
		defer k.mu.Unlock()
		delete(k.kept, f)
		k.guard.tell(slices.Collect(maps.Keys(k.kept)))
		return e.stoppedBy
	}
}

func (k *Keeper) watch() {
	ticks := time.Tick(lookEvery)
	for {
		select {
		case <-ticks:
			k.makeRoom()
		case <-k.closed:
			return
		}
	}
}

// makeRoom stops the largest family, if all together hold more than the limit.
func (k *Keeper) makeRoom() {
	k.mu.Lock()
	defer k.mu.Unlock()
	var (
		largest     family
		most, total int64
	)
	for f, held := range measure(slices.Collect(maps.Keys(k.kept))) {
		if e := k.kept[f]; !e.isBounded || e.stoppedBy != nil {
			continue
		}
		total += held
		if held > most {
			largest, most = f, held
		}
	}
	if total <= MemoryLimit {
		return
	}
	k.kept[largest].stoppedBy = ErrCrowdedOut
	if most > MemoryLimit*3/4 {
		k.kept[largest].stoppedBy = ErrTooLarge
	}
	largest.kill()
}
