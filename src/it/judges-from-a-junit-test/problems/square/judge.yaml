solutions:
  - main: example.Square
