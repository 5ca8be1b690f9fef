<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.tickhost</groupId>
    <artifactId>tickhost</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>tickhost-confinement</artifactId>
  <description>Starts a process that can reach nothing but the files it is given</description>
</project>
