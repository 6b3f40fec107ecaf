// Package pick picks from a list without changing it, where the package slices would delete or give an index.
package pick

import "slices"

// All returns the items that are wanted.
func All[Item any](list []Item, isWanted func(Item) bool) (wanted []Item) {
	for _, item := range list {
		if isWanted(item) {
			wanted = append(wanted, item)
		}
	}
	return wanted
}

// First returns the first item that is wanted, or else the zero value.
func First[Item any](list []Item, isWanted func(Item) bool) (first Item, found bool) {
	if i := slices.IndexFunc(list, isWanted); i >= 0 {
		return list[i], true
	}
	return first, false
}

// From returns the list from the first item that is wanted, or all of it if none is.
func From[Item any](list []Item, isWanted func(Item) bool) []Item {
	if i := slices.IndexFunc(list, isWanted); i >= 0 {
		return list[i:]
	}
	return list
}

// Each returns one thing of each item.
func Each[Item, Thing any](list []Item, thingOf func(Item) Thing) (things []Thing) {
	for _, item := range list {
		things = append(things, thingOf(item))
	}
	return things
}
