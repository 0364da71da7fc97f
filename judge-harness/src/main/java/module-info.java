/** Runs solutions against problem folders under time and memory limits. Start with {@code Judge}. */
@org.jspecify.annotations.NullMarked
open module io.gridjudge.judge {
    requires async.profiler;
    requires com.fasterxml.jackson.databind;
    requires com.fasterxml.jackson.jr.ob;
    requires com.github.oshi;
    requires com.samskivert.jmustache;
    requires com.sun.jna;
    requires com.sun.jna.platform;
    requires io.github.javadiffutils;
    requires java.compiler;
    requires java.xml;
    requires jdk.compiler;
    requires jdk.httpserver;
    requires jdk.jfr;
    requires jdk.management;
    requires org.apache.commons.codec;
    requires org.apache.commons.compress;
    requires org.apache.commons.csv;
    requires org.apache.commons.io;
    requires org.apache.commons.lang3;
    requires org.apache.commons.statistics.descriptive;
    requires org.apache.commons.statistics.distribution;
    requires org.apache.commons.text;
    requires org.commonmark;
    requires org.objectweb.asm.tree;
    requires org.slf4j;
    requires org.snakeyaml.engine;
    requires pitest;
    requires static org.jspecify;
    requires static org.junit.jupiter.api;

    exports io.gridjudge.judge;
    exports io.gridjudge.judge.junit;
    exports io.gridjudge.judge.result;
}
