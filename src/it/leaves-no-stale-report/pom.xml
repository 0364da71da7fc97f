<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>example</groupId>
  <artifactId>leaves-no-stale-report</artifactId>
  <version>1-SNAPSHOT</version>
  <packaging>pom</packaging>
  <build>
    <plugins>
      <plugin>
        <groupId>io.gridjudge</groupId>
        <artifactId>judge-maven-plugin</artifactId>
        <version>@project.version@</version>
      </plugin>
    </plugins>
  </build>
  <profiles>
    <profile>
      <id>broken</id>
      <modules>
        <module>old</module>
      </modules>
    </profile>
  </profiles>
</project>
