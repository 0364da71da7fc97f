w: 2..299999
repeat w:
  word: [A-Z]{1..8}
blank
b: 2..29
repeat b-1:
  repeat 4:
    row: [A-Z]{4}
  blank
repeat 4:
  row: [A-Z]{4}
