<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.tare</groupId>
    <artifactId>tare-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>tare-api</artifactId>
  <description>Runs tare from Java code or a test.</description>

  <properties>
    <!-- This module is loaded into users' JVMs. -->
    <maven.compiler.release>17</maven.compiler.release>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.tare</groupId>
      <artifactId>tare-core</artifactId>
      <version>${project.version}</version>
    </dependency>
    <!-- Maven only fetches it: it runs in a JVM of its own. -->
    <dependency>
      <groupId>dev.tare</groupId>
      <artifactId>tare-cli</artifactId>
      <version>${project.version}</version>
      <scope>runtime</scope>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>../scripts</directory>
        <targetPath>dev/tare/api</targetPath>
        <includes>
          <include>find-jdk</include>
          <include>hide-environment</include>
          <include>jvm-options</include>
        </includes>
      </resource>
    </resources>
  </build>
</project>
