<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.tare</groupId>
    <artifactId>tare-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>tare-dist</artifactId>
  <description>The archive with its manuals and notices, and a trial of the installed libraries.</description>

  <properties>
    <tare.internal>true</tare.internal>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.tare</groupId>
      <artifactId>tare-cli</artifactId>
      <version>${project.version}</version>
    </dependency>
    <!-- So that these are installed for src/it. -->
    <dependency>
      <groupId>dev.tare</groupId>
      <artifactId>tare-probe</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.tare</groupId>
      <artifactId>tare-api</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <executions>
          <!-- Without a JDK 17, the test that needs one is skipped, except under CI=true. -->
          <execution>
            <id>find-jdk-17</id>
            <phase>pre-integration-test</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <exportAntProperties>true</exportAntProperties>
              <target>
                <exec executable="${project.basedir}/../scripts/find-jdk" outputproperty="found">
                  <arg value="--exactly=17"/>
                </exec>
                <condition property="tare.oldestJdk" value="${found}" else="${tare.jdk}">
                  <available file="${found}/release"/>
                </condition>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-invoker-plugin</artifactId>
        <configuration>
          <scope>test</scope>
          <extraArtifacts>
            <artifact>dev.tare:tare-core:${project.version}:jar:sources</artifact>
            <artifact>dev.tare:tare-core:${project.version}:jar:javadoc</artifact>
            <artifact>dev.tare:tare-bench:${project.version}:jar:sources</artifact>
            <artifact>dev.tare:tare-bench:${project.version}:jar:javadoc</artifact>
            <artifact>dev.tare:tare-probe:${project.version}:jar:sources</artifact>
            <artifact>dev.tare:tare-probe:${project.version}:jar:javadoc</artifact>
          </extraArtifacts>
          <javaHome>${tare.oldestJdk}</javaHome>
          <goals>test</goals>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>dist</id>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-antrun-plugin</artifactId>
            <executions>
              <execution>
                <id>archive</id>
                <phase>package</phase>
                <goals>
                  <goal>run</goal>
                </goals>
                <configuration>
                  <target>
                    <exec executable="${project.basedir}/assemble" failonerror="true">
                      <arg value="${tare.jdk}"/>
                      <arg value="${project.version}"/>
                      <arg pathref="maven.runtime.classpath"/>
                    </exec>
                  </target>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
