import io.gridjudge.judge.maven.RunningMaven

def log = new File(basedir, 'build.log').getText('UTF-8')
assert log.contains('count, Count: TLE on large')
assert log =~ /Hottest lines\n.*% +Count.java:11 +marks \+= "\|";/
assert log =~ /Allocation sites\n.* MiB +Count.java:11 +byte\[]/
assert new File(basedir, 'target/judge-reports/profile.html').text.contains('class="flames"')
assert log.contains('counting to 7\n') && log =~ /Ended well .* s of CPU time, .* MiB/

// From the problem's folder, which has no POM, on standard input, and under jdb.
new RunningMaven(basedir, localRepositoryPath, 'problems/count', '-q', plugin + ':run', '-Djudge.debug=0').withCloseable { maven ->
    maven.process.outputStream.withCloseable { it << '12\n' }
    maven.await('at address: ')
    def jdb = [System.getProperty('java.home') + '/bin/jdb', '-attach', '127.0.0.1:' + maven.await('\n').trim()].execute()
    def said = new StringBuffer()
    jdb.consumeProcessOutput(said, said)
    def answer = { prompt, command ->
        for (int i = 0; i < 1200 && !said.contains(prompt); i++) sleep(50)
        assert said.contains(prompt)
        jdb.outputStream << command + '\n'
        jdb.outputStream.flush()
    }
    try {
        answer('No frames on the current call stack', 'stop at example.Count:9')
        answer('Deferring breakpoint', 'cont')
        answer('line=9', 'set count = 345')
        answer('= 345', 'cont')
        assert maven.await('Ended well').contains('345\n')
    } finally {
        jdb.destroy()
    }
}
