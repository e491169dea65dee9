<?xml version="1.0" encoding="UTF-8"?>
<!-- For the projects in src/it: what the developer's own repository holds is not downloaded again. tare's snapshots
     never come from there. -->
<settings>
  <profiles>
    <profile>
      <id>already-downloaded</id>
      <repositories>
        <repository>
          <id>already-downloaded</id>
          <url>@localRepositoryUrl@</url>
          <releases>
            <checksumPolicy>ignore</checksumPolicy>
          </releases>
          <snapshots>
            <enabled>false</enabled>
          </snapshots>
        </repository>
      </repositories>
      <pluginRepositories>
        <pluginRepository>
          <id>already-downloaded</id>
          <url>@localRepositoryUrl@</url>
          <releases>
            <checksumPolicy>ignore</checksumPolicy>
          </releases>
          <snapshots>
            <enabled>false</enabled>
          </snapshots>
        </pluginRepository>
      </pluginRepositories>
    </profile>
  </profiles>
  <activeProfiles>
    <activeProfile>already-downloaded</activeProfile>
  </activeProfiles>
</settings>
