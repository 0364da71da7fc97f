<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.gridjudge</groupId>
    <artifactId>gridjudge</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>judge-maven-plugin</artifactId>
  <packaging>maven-plugin</packaging>
  <name>GridJudge Maven plugin</name>
  <description>The judge's goals for Maven.</description>

  <prerequisites>
    <maven>3.8.7</maven>
  </prerequisites>

  <dependencies>
    <dependency>
      <groupId>io.gridjudge</groupId>
      <artifactId>gridjudge-harness</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.apache.maven</groupId>
      <artifactId>maven-plugin-api</artifactId>
      <version>3.8.7</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.apache.maven</groupId>
      <artifactId>maven-core</artifactId>
      <version>3.8.7</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.apache.maven.plugin-tools</groupId>
      <artifactId>maven-plugin-annotations</artifactId>
      <version>3.16.0</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.apache.maven.shared</groupId>
      <artifactId>maven-invoker</artifactId>
      <version>3.3.0</version>
    </dependency>
    <dependency>
      <!-- The invoker's version. Maven's older one would otherwise go into the jar. -->
      <groupId>org.apache.maven.shared</groupId>
      <artifactId>maven-shared-utils</artifactId>
      <version>3.4.2</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-plugin-plugin</artifactId>
        <version>3.16.0</version>
        <configuration>
          <goalPrefix>judge</goalPrefix>
          <helpPackageName>io.gridjudge.judge.maven</helpPackageName>
        </configuration>
        <executions>
          <execution>
            <id>help-goal</id>
            <goals>
              <goal>helpmojo</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <!-- Else the last build's jar, with its old libraries inside, would be shaded again. -->
          <forceCreation>true</forceCreation>
        </configuration>
      </plugin>
      <plugin>
        <!-- One jar, since Maven would spend half a second of every run on reading the POMs of the libraries. -->
        <artifactId>maven-shade-plugin</artifactId>
        <version>3.6.0</version>
        <executions>
          <execution>
            <goals>
              <goal>shade</goal>
            </goals>
            <configuration>
              <filters>
                <filter>
                  <artifact>*:*</artifact>
                  <excludes>
                    <exclude>**/module-info.class</exclude>
                    <exclude>META-INF/MANIFEST.MF</exclude>
                    <exclude>META-INF/DEPENDENCIES</exclude>
                    <exclude>META-INF/versions/**</exclude>
                  </excludes>
                </filter>
                <filter>
                  <!-- oshi-core repeats these classes. -->
                  <artifact>com.github.oshi:oshi-common</artifact>
                  <excludes>oshi/**</excludes>
                </filter>
                <filter>
                  <!-- JNA's own jar has the same licence texts. -->
                  <artifact>net.java.dev.jna:jna-platform</artifact>
                  <excludes>META-INF/AL2.0,META-INF/LGPL2.1</excludes>
                </filter>
              </filters>
              <transformers>
                <transformer implementation="org.apache.maven.plugins.shade.resource.AppendingTransformer">
                  <resource>META-INF/LICENSE</resource>
                </transformer>
                <transformer implementation="org.apache.maven.plugins.shade.resource.AppendingTransformer">
                  <resource>META-INF/LICENSE.txt</resource>
                </transformer>
                <transformer implementation="org.apache.maven.plugins.shade.resource.ApacheNoticeResourceTransformer"/>
              </transformers>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-invoker-plugin</artifactId>
        <version>3.10.1</version>
        <configuration>
          <projectsDirectory>${project.basedir}/../src/it</projectsDirectory>
          <cloneProjectsTo>${project.build.directory}/it</cloneProjectsTo>
          <cloneClean>true</cloneClean>
          <preBuildHookScript>prebuild</preBuildHookScript>
          <postBuildHookScript>verify</postBuildHookScript>
          <settingsFile>${project.basedir}/../src/it/settings.xml</settingsFile>
          <localRepositoryPath>${project.build.directory}/it-repository</localRepositoryPath>
          <mavenOpts>-XX:TieredStopAtLevel=1 -XX:+UseSerialGC</mavenOpts>
          <parallelThreads>2</parallelThreads>
          <!-- These builds stand for users' own, so they must not find this project's .mvn. -->
          <environmentVariables>
            <MAVEN_BASEDIR>${project.build.directory}/it</MAVEN_BASEDIR>
          </environmentVariables>
          <addTestClassPath>true</addTestClassPath>
          <scriptVariables>
            <plugin>${project.groupId}:${project.artifactId}:${project.version}</plugin>
          </scriptVariables>
          <streamLogsOnFailures>true</streamLogsOnFailures>
          <skipInstallation>${skipTests}</skipInstallation>
          <skipInvocation>${skipTests}</skipInvocation>
        </configuration>
        <executions>
          <execution>
            <goals>
              <goal>install</goal>
              <goal>run</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
