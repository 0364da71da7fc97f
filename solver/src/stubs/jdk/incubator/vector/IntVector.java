package jdk.incubator.vector;

public abstract class IntVector extends Vector<Integer> {
    public static final VectorSpecies<Integer> SPECIES_256 = null;
    public static final VectorSpecies<Integer> SPECIES_512 = null;
    public static final VectorSpecies<Integer> SPECIES_PREFERRED = null;

    public static native IntVector zero(VectorSpecies<Integer> species);

    public static native IntVector fromArray(VectorSpecies<Integer> species, int[] array, int at);

    public abstract void intoArray(int[] array, int at);

    public abstract IntVector add(Vector<Integer> other);

    public abstract IntVector sub(Vector<Integer> other);

    public abstract IntVector add(int number);

    public abstract IntVector sub(int number);

    public abstract IntVector mul(int number);

    public abstract IntVector neg();

    public abstract IntVector and(Vector<Integer> other);

    public abstract IntVector and(int bits);

    public abstract IntVector or(Vector<Integer> other);

    public abstract IntVector lanewise(VectorOperators.Binary operator, Vector<Integer> other);

    public abstract IntVector lanewise(VectorOperators.Binary operator, int number);

    public abstract VectorMask<Integer> compare(VectorOperators.Comparison operator, int number);

    public abstract IntVector selectFrom(Vector<Integer> table);

    public abstract IntVector selectFrom(Vector<Integer> first, Vector<Integer> second);

    public abstract IntVector compress(VectorMask<Integer> lanes);
}
