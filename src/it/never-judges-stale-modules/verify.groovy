import io.gridjudge.judge.maven.RunningMaven

def results = { new groovy.json.JsonSlurper().parse(new File(basedir, it + '/results.json')) }

assert results('installed').problems[0].solutions*.verdict == ['AC']
for (reports in ['alone', 'problems/inside']) {
    assert results(reports).problems[0].error.contains('code is not part of this run')
}
assert results('target/judge-reports').problems[0].solutions[0].message.contains('got: "-5"')
assert results('uncompiled').problems[0].error.contains('maven.main.skip')

// The classes are now those of the wrong source. An older, right one takes its place, which Maven does not notice.
def source = new File(basedir, 'code/src/edited/Square.java')
source.text = new File(basedir, 'code/src/right/Square.java').text
source.lastModified = 1_000_000_000_000
new RunningMaven(basedir, localRepositoryPath, '', '-Dedition=edited', 'compile', 'judge:verify-no-fork').withCloseable {
    it.await('Square.class: is stale')
    it.await('run mvn clean')
}
new RunningMaven(basedir, localRepositoryPath, '', '-Dedition=edited', 'judge:verify').withCloseable { it.await('Judging passed') }
