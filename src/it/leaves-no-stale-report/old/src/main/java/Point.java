/** Does not compile for a release before 16. */
record Point(int x, int y) {}
