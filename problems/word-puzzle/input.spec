letter[5][5]: [A-Z]
