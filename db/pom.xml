<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.tickhost</groupId>
    <artifactId>tickhost</artifactId>
    <version>0.1.0</version>
    <relativePath>../pom.xml</relativePath>
  </parent>
  <artifactId>tickhost-db</artifactId>
  <description>Migrations, the embedded PostgreSQL and the test database</description>
</project>
