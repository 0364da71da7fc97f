solutions:
  - main: io.gridjudge.solver.task.WordPuzzle
    strategies: io.gridjudge.solver.Strategy
    args: [--strategy, "${strategy}"]
  - source: "${build}/packed/word-puzzle/Main.java"
    name: Packed

  # The submissions are compiled alone, so they are told where the bundled dictionary is.
  - source: submissions/wrong_answer/CountsEveryPath.java
    args: &dictionary ["${problem}/../../solver/src/main/resources/io/gridjudge/solver/words.txt"]
  - source: submissions/wrong_answer/ReusesCells.java
    args: *dictionary
  - source: submissions/time_limit_exceeded/FillsItsTable.java
    args: *dictionary
  - source: submissions/accepted/Plain.java
    args: *dictionary
