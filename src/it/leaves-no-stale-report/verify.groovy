def log = new File(basedir, 'build.log').getText('UTF-8')

assert log.contains('Reports: ') && log.contains('COMPILATION ERROR')
assert new File(basedir, 'target/judge-reports').list().toList() == []
