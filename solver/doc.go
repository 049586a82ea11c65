// Package solver counts, finds and lists the solutions of n-queens problems.
// It does no I/O.
//
// A [Problem] is a board. A [Spec] adds a goal and a method, and its [Plan]
// cuts the work into units that give the same values on every machine. [Solve]
// runs a whole plan in this process; [Solutions] lists solutions in order.
// [Plan.Advance] computes a unit in steps, which can stop and go on elsewhere.
// A [Board] is a problem of any size, which is solved with no plan.
//
// Rows and columns count from 1, with row 1 on top.
package solver
