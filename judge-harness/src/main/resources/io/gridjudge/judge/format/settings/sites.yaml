# Each site has the keys that problems/judge.yaml can have, and its defines. docs/problems.md says where the figures come from.
boj:
  validator_flags: line_by_line
  defines: {ONLINE_JUDGE: 1, BOJ: 1}
  languages:
    java: {release: 11}
    kotlin: builtin
    rust: builtin
    go: builtin
    javascript: builtin
    csharp: builtin
    pypy3: builtin
    # After PyPy, so that it keeps the extension py.
    python3: builtin
  allowance:
    java: {time_factor: 2, extra_time: 1, memory_factor: 2, extra_memory: 16}
    kotlin: {time_factor: 2, extra_time: 1, memory_factor: 2, extra_memory: 16}
    python3: {time_factor: 3, extra_time: 2, memory_factor: 2, extra_memory: 32}
    pypy3: {time_factor: 3, extra_time: 2, memory_factor: 2, extra_memory: 128}
    javascript: {time_factor: 3, extra_time: 2, memory_factor: 2}
    csharp: {extra_time: 5, memory_factor: 2, extra_memory: 16}
    go: {extra_time: 2, extra_memory: 512}
    rust: {extra_memory: 16}
