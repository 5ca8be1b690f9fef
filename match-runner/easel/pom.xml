<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.tickhost</groupId>
    <artifactId>tickhost</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>tickhost-easel</artifactId>
  <description>The Easel profile: the phase loop, entities, behaviors and physics</description>

  <dependencies>
    <dependency>
      <groupId>dev.tickhost</groupId>
      <artifactId>tickhost-engine</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.tickhost</groupId>
      <artifactId>tickhost-sandbox</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.tickhost</groupId>
      <artifactId>tickhost-bindgen</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.dyn4j</groupId>
      <artifactId>dyn4j</artifactId>
      <version>6.0.0</version>
    </dependency>
  </dependencies>
</project>
