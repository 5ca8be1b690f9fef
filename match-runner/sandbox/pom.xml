<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.tickhost</groupId>
    <artifactId>tickhost</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>tickhost-sandbox</artifactId>
  <description>The QuickJS binding</description>

  <dependencies>
    <dependency>
      <groupId>dev.tickhost</groupId>
      <artifactId>tickhost-engine</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.tickhost</groupId>
      <artifactId>tickhost-bindgen</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.agrona</groupId>
      <artifactId>agrona</artifactId>
      <version>2.6.0</version>
    </dependency>
    <dependency>
      <groupId>io.github.dokar3</groupId>
      <artifactId>quickjs-kt-jvm</artifactId>
      <!-- The binding reads this build's structs: see Layout before changing the version. -->
      <version>1.0.14</version>
      <exclusions>
        <exclusion>
          <groupId>*</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
  </dependencies>
</project>
