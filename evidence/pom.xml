<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.tare</groupId>
    <artifactId>tare-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>tare-evidence</artifactId>
  <description>Declared suites, and evidence bundles that others can check.</description>

  <dependencies>
    <dependency>
      <groupId>dev.tare</groupId>
      <artifactId>tare-process</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.tare</groupId>
      <artifactId>tare-formats</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.tare</groupId>
      <artifactId>tare-compare</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.tare</groupId>
      <artifactId>tare-html</artifactId>
      <version>${project.version}</version>
    </dependency>
    <!-- Unlike Jackson's, this parser knows the line of each key. -->
    <dependency>
      <groupId>org.tomlj</groupId>
      <artifactId>tomlj</artifactId>
      <version>2.2.0</version>
    </dependency>
  </dependencies>
</project>
