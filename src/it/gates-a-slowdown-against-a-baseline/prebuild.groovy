def git = { String... words ->
    def process = (['git', '-c', 'user.name=Test', '-c', 'user.email=test@example.invalid'] + words.toList()).execute(null, basedir)
    assert process.waitFor() == 0
}
git('init', '-q')
git('add', 'pom.xml', 'src', 'problems')
git('commit', '-qm', 'Start')

// Since that commit, one solution has come to spend 0.6 s of CPU time, and another has been added.
def busy = new File(basedir, 'src/main/java/example/Busy.java')
busy.text = busy.text.replace('NANOS = 0', 'NANOS = 600_000_000')
new File(basedir, 'problems/one/young.py').text = 'print(1)\n'
return true
