<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.tare</groupId>
    <artifactId>tare-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>tare-maven-plugin</artifactId>
  <packaging>maven-plugin</packaging>
  <description>mvn tare:bench, which measures the benchmarks among a project's tests.</description>

  <prerequisites>
    <maven>${tare.oldestMaven}</maven>
  </prerequisites>

  <properties>
    <!-- This module is loaded into users' Mavens. -->
    <maven.compiler.release>17</maven.compiler.release>
    <tare.oldestMaven>3.8.7</tare.oldestMaven>
    <tare.pluginTools>3.15.2</tare.pluginTools>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.tare</groupId>
      <artifactId>tare-api</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.apache.maven</groupId>
      <artifactId>maven-core</artifactId>
      <version>${tare.oldestMaven}</version>
      <scope>provided</scope>
      <exclusions>
        <!-- maven-invoker needs a later one. -->
        <exclusion>
          <groupId>org.apache.maven.shared</groupId>
          <artifactId>maven-shared-utils</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>org.apache.maven.plugin-tools</groupId>
      <artifactId>maven-plugin-annotations</artifactId>
      <version>${tare.pluginTools}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.apache.maven.shared</groupId>
      <artifactId>maven-invoker</artifactId>
      <version>3.3.0</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-plugin-plugin</artifactId>
        <version>${tare.pluginTools}</version>
        <configuration>
          <goalPrefix>tare</goalPrefix>
          <requiredJavaVersion>17</requiredJavaVersion>
          <mojoDependencies/>
        </configuration>
      </plugin>
      <!-- Fills the private repository. The tests make their own projects, since those need a history. -->
      <plugin>
        <artifactId>maven-invoker-plugin</artifactId>
        <configuration>
          <skipInvocation>true</skipInvocation>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <executions>
          <execution>
            <id>slow-tests</id>
            <configuration>
              <systemPropertyVariables>
                <maven.home>${maven.home}</maven.home>
                <tare.version>${project.version}</tare.version>
                <tare.downloads>${settings.localRepository}</tare.downloads>
              </systemPropertyVariables>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
