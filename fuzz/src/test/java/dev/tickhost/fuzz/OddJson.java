package dev.tickhost.fuzz;

import com.code_intelligence.jazzer.junit.DictionaryEntries;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/** Gives the fuzzer values that a parser takes and that the code behind it may not expect. */
@Retention(RetentionPolicy.RUNTIME)
@DictionaryEntries({
    "null",
    "true",
    "[]",
    "{}",
    "[null]",
    "null,",
    "\"\"",
    "-",
    "e999",
    "e-999",
    "e30",
    "99999",
    "2147483647",
    "9223372036854775807",
    "\\u0000",
    "\\ud800",
    "\\u2028",
    "\\n",
    "\\\"",
    "*/",
    "${",
    "__proto__",
    "\"NaN\""
})
public @interface OddJson {}
