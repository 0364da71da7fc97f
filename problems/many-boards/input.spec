repeat 1..50000:
  board: [A-Z]{16}
