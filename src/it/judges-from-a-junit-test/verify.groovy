def log = new File(basedir, 'build.log').getText('UTF-8')

// Two cases of the class, the wrong solution's expectation, and the edit.
assert log.contains('Tests run: 4, Failures: 0, Errors: 0, Skipped: 0')
assert !log.contains('SLF4J')

// This build is the recipe of the docs, which needs a Surefire that knows JUnit 5.
def pom = new File(basedir, 'pom.xml').text.replaceAll(/\s/, '')
def recipe = (new File(basedir, '../../../../docs/java.md').text =~ /(?s)```xml(.*?)```/).collect { it[1].replaceAll(/\s/, '') }
assert recipe.any { it.contains('maven-surefire-plugin</artifactId><version>') }
assert recipe.every { pom.contains(it) }
