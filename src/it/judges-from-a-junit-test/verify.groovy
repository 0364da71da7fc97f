def log = new File(basedir, 'build.log').getText('UTF-8')

// Two cases of the class, the wrong solution's expectation, and the edit.
assert log.contains('Tests run: 4, Failures: 0, Errors: 0, Skipped: 0')
assert !log.contains('SLF4J')
