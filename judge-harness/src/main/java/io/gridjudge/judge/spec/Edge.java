package io.gridjudge.judge.spec;

/** An edge between vertices that are numbered from 0. */
record Edge(long from, long to) {

    Edge ascending() {
        return from <= to ? this : reversed();
    }

    Edge reversed() {
        return new Edge(to, from);
    }
}
