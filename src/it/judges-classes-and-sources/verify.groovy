import io.gridjudge.judge.maven.RunningMaven

def log = new File(basedir, 'build.log').getText('UTF-8')
def results = { new groovy.json.JsonSlurper().parse(new File(basedir, it + '/results.json')) }

def bound = results('bound').problems[0]
assert bound.name == 'math/square'
assert bound.solutions.collect { [it.name, it.verdict, it.ok] } ==
        [['Square', 'AC', true], ['wrong_answer/Twice.java', 'WA', true]]
assert results('target/judge-reports').problems[0].solutions[1].cases*.verdict == ['AC', null]
assert log.contains('judge:verify-no-fork')
assert !new File(basedir, 'skipped').exists()
assert log.contains('has not been compiled in this run')

assert new File(basedir, 'problems/math/square/data/secret/seed-9.ans').text == '9801\n'
assert log.contains('seed 10 is not a valid input')
assert !new File(basedir, 'problems/math/square/data/secret/seed-10.in').exists()

// An older, wrong source takes the place of the right one, which Maven does not notice.
def source = new File(basedir, 'src/main/java/example/Square.java')
source.text = source.text.replace(' * ', ' - ')
source.lastModified = 1_000_000_000_000
new RunningMaven(basedir, localRepositoryPath, '', 'compile', 'judge:verify-no-fork').withCloseable {
    it.await('.class: is stale')
    it.await('run mvn clean')
}
assert new RunningMaven(basedir, localRepositoryPath, '', 'judge:verify').withCloseable { it.await('Square: WA on') }
