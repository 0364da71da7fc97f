# Each site has the keys that problems/judge.yaml can have, and these. docs/problems.md says where the figures come from.
#   defines: its macros
#   address: matches its problems' addresses, with the contest as its first group if it has contests
#   sent_limits: false where Competitive Companion sends the same limits for every problem
boj:
  address: 'acmicpc\.net/'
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
codeforces:
  address: 'codeforces\.(?:com|ru)/(?:(?:group/\w+/)?(?:contest|gym|problemset/problem|problemset/gymProblem)/(\d+)/)?'
  validator_flags: tokens
  defines: {ONLINE_JUDGE: true}
  limits: {code: 64, output: 64}
  languages:
    java: {max_release: 21}
    cpp: {compile_options: -std=gnu++23}
    kotlin: builtin
    rust: builtin
    go: builtin
    javascript: builtin
    csharp: builtin
    pypy3: builtin
    python3: builtin
atcoder:
  address: 'atcoder\.jp/(?:contests/([\w-]+)/)?'
  validator_flags: tokens case_sensitive
  defines: {ONLINE_JUDGE: true, ATCODER: true}
  limits: {memory: 1024, code: 512, output: 64}
  languages:
    java: {max_release: 24}
    cpp: {compile_options: -std=gnu++23}
    kotlin: builtin
    rust: builtin
    go: builtin
    javascript: builtin
    csharp: builtin
    pypy3: builtin
    python3: builtin
cses:
  address: 'cses\.fi/(?:(\d+)/task/)?'
  validator_flags: tokens case_sensitive
  defines: {}
  limits: {time_limit: 1, memory: 512, code: 128, output: 64}
  languages:
    rust: builtin
    javascript: builtin
    pypy3: builtin
    python3: builtin
usaco:
  address: 'usaco\.org/'
  sent_limits: false
  validator_flags: line_by_line
  defines: {}
  limits: {time_limit: 2, memory: 256}
  languages:
    cpp: {compile_options: -std=gnu++17}
  allowance:
    java: {time_factor: 2}
    python3: {time_factor: 2}
kattis:
  address: 'kattis\.com/(?:contests/([\w-]+)/)?'
  validator_flags: tokens
  defines: {}
  limits: {memory: 1024, code: 128}
  languages:
    java: {max_release: 21}
    cpp: {compile_options: -std=gnu++23}
    kotlin: builtin
    rust: builtin
    go: builtin
    javascript: builtin
    csharp: builtin
