def results = { new groovy.json.JsonSlurper().parse(new File(basedir, it + '/results.json')) }

assert results('installed').problems[0].solutions*.verdict == ['AC']
for (reports in ['alone', 'problems/inside']) {
    assert results(reports).problems[0].error.contains('code is not part of this run')
}
assert results('target/judge-reports').problems[0].solutions[0].message.contains('got: "-5"')
assert results('uncompiled').problems[0].error.contains('maven.main.skip')
assert results('typed').problems[0].solutions*.verdict == ['WA']
