package io.gridjudge.judge.spec;

/** Something that is wrong with a spec itself. */
final class SpecFault extends RuntimeException {

    final transient Place place;
    final String remedy;

    SpecFault(Place place, String message, String remedy) {
        super(message);
        this.place = place;
        this.remedy = remedy;
    }
}
