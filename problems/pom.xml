<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.gridjudge</groupId>
    <artifactId>gridjudge</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>gridjudge-problems</artifactId>
  <packaging>pom</packaging>
  <name>GridJudge problems</name>
  <description>The problem folders. This module's dependencies are the class path of their solutions.</description>

  <dependencies>
    <dependency>
      <groupId>io.gridjudge</groupId>
      <artifactId>gridjudge-solver</artifactId>
      <version>${project.version}</version>
    </dependency>
    <!-- For the pack command only: solutions do not see provided dependencies. -->
    <dependency>
      <groupId>commons-cli</groupId>
      <artifactId>commons-cli</artifactId>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <!-- At the compile phase, which is as far as judge:verify builds. -->
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <configuration>
          <classpathScope>compile</classpathScope>
        </configuration>
        <executions>
          <execution>
            <id>pack-word-puzzle</id>
            <phase>compile</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <commandlineArgs>-cp %classpath io.gridjudge.solver.cli.SolverCli pack word-puzzle -o target/packed/word-puzzle/Main.java</commandlineArgs>
            </configuration>
          </execution>
          <execution>
            <id>pack-boggle</id>
            <phase>compile</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <commandlineArgs>-cp %classpath io.gridjudge.solver.cli.SolverCli pack boggle -o target/packed/boggle/Main.java</commandlineArgs>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <groupId>io.gridjudge</groupId>
        <artifactId>judge-maven-plugin</artifactId>
        <executions>
          <execution>
            <!-- Without it, Maven needs the plugin to find the phase, and a clean fails on a fresh clone. -->
            <phase>verify</phase>
            <goals>
              <goal>verify-no-fork</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
