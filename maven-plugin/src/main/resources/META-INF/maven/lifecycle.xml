<?xml version="1.0" encoding="UTF-8"?>
<!-- What tare:bench adds to the build that comes before it. -->
<lifecycles>
  <lifecycle>
    <id>bench</id>
    <phases>
      <phase>
        <id>initialize</id>
        <executions>
          <execution>
            <goals>
              <goal>refresh</goal>
            </goals>
          </execution>
        </executions>
      </phase>
    </phases>
  </lifecycle>
</lifecycles>
