# Sourced by the judge's benchmarks: enters a new, empty Maven project, which is removed at exit.
root=$(cd "$(dirname "$0")/.." && pwd)
version=$(sed -n 's:^  <version>\(.*\)</version>:\1:p' "$root/pom.xml")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

cat >pom.xml <<XML
<project>
  <modelVersion>4.0.0</modelVersion>
  <groupId>example</groupId><artifactId>overhead</artifactId><version>1</version><packaging>pom</packaging>
</project>
XML

goal() { # GOAL OPTIONS...
  mvn -B -o "io.gridjudge:judge-maven-plugin:$version:$1" "${@:2}" >log 2>&1 || { cat log >&2; exit 1; }
}

micros() {
  local start=${EPOCHREALTIME/[.,]/}
  "$@"
  echo $((${EPOCHREALTIME/[.,]/} - start))
}

median() { sort -n | awk '{ v[NR] = $1 } END { print v[int((NR + 1) / 2)] }'; }

trivial_problem() { # NAME CASES
  mkdir -p "problems/$1"
  echo '#include <stdio.h>
int main(void) { int n; return scanf("%d", &n) != 1 || printf("%d\n", n + 1) < 0; }' >"problems/$1/next.c"
  for ((i = 1; i <= $2; i++)); do
    echo "$i" >"problems/$1/$i.in"
    echo "$((i + 1))" >"problems/$1/$i.ans"
  done
}

# It only runs the program: checking the output is part of the judge's overhead.
shell_loop() { # PROBLEM COMMAND...
  for input in "problems/$1"/*.in; do "${@:2}" <"$input" >/dev/null; done
}
