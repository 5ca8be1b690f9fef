<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.tickhost</groupId>
    <artifactId>tickhost</artifactId>
    <version>0.1.0</version>
    <relativePath>../pom.xml</relativePath>
  </parent>
  <artifactId>tickhost-platform-api</artifactId>
  <description>The REST and WebSocket service</description>

  <dependencies>
    <dependency>
      <groupId>dev.tickhost</groupId>
      <artifactId>tickhost-db</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.tickhost</groupId>
      <artifactId>tickhost-experience</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.tickhost</groupId>
      <artifactId>tickhost-protocol</artifactId>
    </dependency>
  </dependencies>
</project>
