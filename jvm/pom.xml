<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.tare</groupId>
    <artifactId>tare-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>tare-jvm</artifactId>
  <description>Measuring JVM benchmarks and matrices in forks that take turns.</description>

  <dependencies>
    <dependency>
      <groupId>dev.tare</groupId>
      <artifactId>tare-process</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.tare</groupId>
      <artifactId>tare-fork</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>tools.profiler</groupId>
      <artifactId>jfr-converter</artifactId>
      <version>4.5</version>
    </dependency>
  </dependencies>
</project>
