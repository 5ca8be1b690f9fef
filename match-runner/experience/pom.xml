<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.tickhost</groupId>
    <artifactId>tickhost</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>tickhost-experience</artifactId>
  <description>Creators' files in, one validated immutable package out</description>

  <dependencies>
    <dependency>
      <groupId>dev.tickhost</groupId>
      <artifactId>tickhost-portal</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.tickhost</groupId>
      <artifactId>tickhost-easel</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.tickhost</groupId>
      <artifactId>tickhost-confinement</artifactId>
    </dependency>
  </dependencies>
</project>
