package dev.tickhost.api;

import com.zaxxer.hikari.HikariDataSource;
import dev.tickhost.db.DatabaseAddress;
import org.springframework.beans.factory.SmartInitializingSingleton;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.ConfigurationPropertiesScan;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Lazy;
import org.springframework.scheduling.annotation.EnableScheduling;
import org.springframework.transaction.annotation.EnableTransactionManagement;

@SpringBootApplication(proxyBeanMethods = false)
@ConfigurationPropertiesScan
@EnableScheduling
@EnableTransactionManagement(proxyTargetClass = true)
class Application {
    @Bean
    @ConfigurationProperties("spring.datasource.hikari")
    HikariDataSource dataSource(StartingDatabase database) {
        var pool = new HikariDataSource();
        pool.setDataSource(database.connections());
        return pool;
    }

    /** For the connections that must not come from the pool, such as one that listens. */
    @Bean
    @Lazy
    DatabaseAddress databaseAddress(StartingDatabase database) {
        return database.await();
    }

    @Bean
    SmartInitializingSingleton serveOnlyAMigratedDatabase(StartingDatabase database) {
        return database::await;
    }
}
