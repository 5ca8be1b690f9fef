package dev.tickhost.api;

import com.zaxxer.hikari.HikariDataSource;
import dev.tickhost.db.DatabaseAddress;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.SmartInitializingSingleton;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.ConfigurationPropertiesScan;
import org.springframework.boot.task.SimpleAsyncTaskSchedulerCustomizer;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Lazy;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.dao.DataAccessResourceFailureException;
import org.springframework.scheduling.annotation.EnableScheduling;
import org.springframework.transaction.CannotCreateTransactionException;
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

    /** A database that is away fails every periodic task, each time: that is worth a line, not a stack. */
    @Bean
    SimpleAsyncTaskSchedulerCustomizer briefAboutAnAbsentDatabase() {
        Logger log = LoggerFactory.getLogger(Application.class);
        return scheduler -> scheduler.setErrorHandler(failure -> {
            if (failure instanceof DataAccessResourceFailureException
                    || failure instanceof CannotCreateTransactionException) {
                log.warn(
                        "A periodic task found no database: {}",
                        NestedExceptionUtils.getMostSpecificCause(failure).getMessage());
            } else {
                log.error("A periodic task failed", failure);
            }
        });
    }

    @Bean
    SmartInitializingSingleton serveOnlyAMigratedDatabase(StartingDatabase database) {
        return database::await;
    }
}
