// Package judge holds transcripts against the rules of the game. It is a pure
// function of them: it runs nothing, and has no clock.
//
// Follow referees one game, and notes what it met and what went wrong. Weigh pools
// the games, and its Verdict gives each fault to one check.
//
// A false alarm is worse than a miss: it sends a beginner to hunt a bug that is not
// there. So one bug should fail one check, and five words describe how that is done.
//
// A situation is something that a game can bring about, such as a fall on the last
// cell. A check passes only when all the situations that it needs have been met. Games
// are played until each situation is met, or is blocked by a fault.
//
// A trial is the situation of typing one bad answer at one prompt. The solution passes
// the trial if it prints a refusal and reads that answer again. A game in which nothing
// has been refused yet is called plain.
//
// An obstacle is a fault that spoils whatever follows a fall, such as a new bridge after
// R. It is told once. The situations behind it are skipped, and the faults that show
// there are taken for its effects.
//
// A suspect is a fault that has shown only after a refusal, such as a wrong count of
// attempts. The count may be wrong in every such game, or the refusal may have spoilt it.
//
// A control settles that: it is the suspect's game, played again with no bad answer. If
// the fault shows there too, it fails its own check. If not, it fails "recovery".
package judge
