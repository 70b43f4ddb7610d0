import Misere.Algebra
import Misere.Piles
/-!
# Quotient certificates

For one player, a sum of positions shows only its *pair*: its value, and the set of that player's moves.
The certificate keeps, for each value, the least such sets, and the rule of play is checked on those.
The positions may be any family in which each has the pair of one of finitely many *kinds*, plus loops.
-/
namespace Misere

structure Pair where
  element : Nat
  weights : List Int
  /-- The loops that may be added, as bits. -/
  loops : Nat
  moves : List Nat
deriving DecidableEq

/-- The pairs that differ only in their moves. -/
structure Entry where
  element : Nat
  weights : List Int
  loops : Nat
  sets : List (List Nat)

def Pair.zero : Pair := ⟨0, [], 0, []⟩
def Pair.value (p : Pair) : Value := ⟨p.element, (p.weights.getD · 0)⟩
def Pair.bare (p : Pair) : Pair := ⟨p.element, p.weights, 0, []⟩

noncomputable def Entry.key (element : Nat) (weights : List Int) (loops : Nat) : Nat :=
  weights.rec (Nat.add (Nat.shiftLeft loops 16) element) fun n _ key => Nat.add (Nat.shiftLeft key 24) (n.rec (Nat.mul 2) fun n => Nat.succ (Nat.mul 2 n))

noncomputable def Entry.all (test : Pair → Bool) (_ : Nat) (x : Entry) : Bool :=
  x.rec fun element weights loops sets => every sets fun moves => test ⟨element, weights, loops, moves⟩

noncomputable def keptSets (kept : Tree Entry) (element : Nat) (weights : List Int) (loops : Nat) : List (List Nat) :=
  (evaluated (Entry.key element weights loops) kept.find).rec [] fun x => bif x.element == element && x.weights == weights && x.loops == loops then x.sets else []

def Kept (kept : Tree Entry) (p : Pair) : Prop := p = .zero ∨ p.moves ∈ keptSets kept p.element p.weights p.loops

structure Passes (kept : Tree Entry) (test : Pair → Bool) : Prop where
  zero : test .zero
  entries : kept.all (Entry.all test)

theorem Passes.of {kept test p} (passes : Passes kept test) : Kept kept p → test p
  | .inl e => e ▸ passes.zero
  | .inr m => by
    rw [keptSets, evaluated_eq] at m
    cases e : kept.find (Entry.key p.element p.weights p.loops) <;> rw [e] at m
    · exact nomatch m
    rename_i x
    simp only [Bool.cond_eq_ite, List.mem_ite_nil_right, Bool.and_eq_true, beq_iff_eq] at m
    have : test ⟨x.element, x.weights, x.loops, p.moves⟩ := every_iff.1 (Tree.found passes.entries e) _ m.2
    rwa [m.1.1.1, m.1.1.2, m.1.2] at this

/-- Steinitz's lemma for `d` weights. A file that has no weights is spared its proof. -/
def Orderable (d : Nat) : Prop := ∀ (w : Pair → Nat → Int) (l : List Pair), ∃ order : List Pair, order.Perm l ∧ ∀ part, part <:+ order →
  ∀ i < d, ∀ most : Int, 0 ≤ most → (∀ a ∈ l, -most ≤ w a i ∧ w a i ≤ most) →
    min 0 (l.map (w · i)).sum - d * most ≤ (part.map (w · i)).sum ∧ (part.map (w · i)).sum ≤ max 0 (l.map (w · i)).sum + d * most

theorem unweighted : Orderable 0 := fun _ l => ⟨l, .rfl, nofun⟩

namespace Algebra
variable (A : Algebra) (kept : Tree Entry) (kinds : List Pair)

def loop (j : Nat) : Pair := ⟨0, A.loops.getD j [], 0, []⟩

noncomputable def setsOfSum (x y : Nat) (w v : List Int) (a b : Nat) : List (List Nat) :=
  evaluated (A.mul y x) fun element => evaluated (Nat.lor a b) fun loops => evaluatedList (A.combine A.drift w v) fun weights => keptSets kept element weights loops

/-- A kept pair has the value of the sum of `p` and `q`, and some of its moves. An empty set stands in for no other. -/
noncomputable def covers (p q : Pair) : Bool := p.rec fun x w a moves => q.rec fun y v b own =>
  evaluated (Nat.lor (image (A.beside y) moves) (image (A.beside x) own)) fun bits =>
    some' (A.setsOfSum kept x y w v a b) fun set => Nat.beq (Nat.land (image id set) bits) (image id set) && (!set.isEmpty || Nat.beq bits 0)

/-- The kinds that bring loops are added first, so a pair without loops need not take them. -/
noncomputable def grows (p : Pair) : Bool :=
  every kinds (fun q => A.covers kept p q || Nat.beq p.loops 0 && !Nat.beq q.loops 0) &&
  every (List.range A.loops.length) fun j => !p.loops.testBit j || A.covers kept p (A.loop j)

structure Closed : Prop where
  starts : every kinds (A.covers kept .zero)
  grows : Passes kept (A.grows kept kinds)

/-- What may be added to a pair. -/
structure Summand (q : Pair) : Prop where
  generator : q.element ∈ A.generators
  light : A.light q.weights
  loops : q.loops < 2 ^ A.loops.length

/-- The kept pair `p` stands for the sum of `l`, which is part of a sum with the totals `whole`. -/
structure Stands (whole : Nat → Int) (p : Pair) (l : List Pair) : Prop where
  element : p.element = A.product (l.map Pair.value)
  weights : ∀ i < A.dimension, A.Tracks i (whole i) (p.weights.getD i 0) (weight (l.map Pair.value) i)
  loops : ∀ q ∈ l, ∀ j, q.loops.testBit j → p.loops.testBit j
  stuck : p.moves = [] → ∀ q ∈ l, q.moves = []
  moves : ∀ m ∈ p.moves, ∃ q rest, l.Perm (q :: rest) ∧ ∃ o ∈ q.moves, m = A.beside (A.product (rest.map Pair.value)) o

variable {A kept kinds} {whole : Nat → Int} {p q : Pair} {l k : List Pair}

theorem Stands.zero (h : A.Lawful) : A.Stands whole .zero [] :=
  ⟨rfl, fun i small => have := h.reach small; show A.Tracks i _ 0 0 from ⟨Int.dvd_zero _, by omega, by omega, by omega⟩, nofun, nofun, nofun⟩

theorem Stands.perm (s : A.Stands whole p l) (h : A.Lawful) (same : l.Perm k) : A.Stands whole p k :=
  ⟨s.element.trans (h.perm (same.map _)), fun i small => weight_perm (same.map _) ▸ s.weights i small, fun q m => s.loops q (same.symm.subset m),
    fun e q m => s.stuck e q (same.symm.subset m), fun m o => let ⟨q, rest, e, more⟩ := s.moves m o; ⟨q, rest, same.symm.trans e, more⟩⟩

theorem Stands.cons (s : A.Stands whole p l) (h : A.Lawful) (generator : q.element ∈ A.generators) (covers : A.covers kept p q)
    (near : ∀ i < A.dimension, (A.reach ≤ weight ((q :: l).map Pair.value) i → A.far i ≤ whole i) ∧ (weight ((q :: l).map Pair.value) i ≤ -A.reach → whole i ≤ -A.far i)) :
    ∃ p, Kept kept p ∧ A.Stands whole p (q :: l) := by
  obtain ⟨x, w, a, moves⟩ := p
  obtain ⟨y, v, b, own⟩ := q
  simp only [Algebra.covers, setsOfSum, evaluated_eq, evaluatedList_eq, some_iff, Bool.and_eq_true, Nat.beq_eq, Nat.land_eq, Nat.lor_eq] at covers
  obtain ⟨set, present, within, empty⟩ := covers
  have mem {m} : (image (A.beside y) moves ||| image (A.beside x) own).testBit m ↔ (∃ o ∈ moves, A.beside y o = m) ∨ ∃ o ∈ own, A.beside x o = m := by
    rw [Nat.testBit_or, Bool.or_eq_true, image_iff, image_iff]
  have product rest : A.product ((⟨y, v, b, own⟩ :: rest).map Pair.value) = A.mul y (A.product (rest.map Pair.value)) :=
    congrArg (A.mul · _) (generator_eq generator)
  refine ⟨⟨A.mul y x, A.combine A.drift w v, a ||| b, set⟩, .inr present, by rw [product, ← s.element], fun i small => ?_, ?_, fun e => ?_, fun m o => ?_⟩
  · rw [combine_eq, vector_getD small]; exact (s.weights i small).drift h small (near i small)
  · simp only [Nat.testBit_or, Bool.or_eq_true]
    exact List.forall_mem_cons.2 ⟨fun _ => .inr, fun q m j bit => .inl (s.loops q m j bit)⟩
  · subst e
    simp only [List.isEmpty_nil, Bool.not_true, Bool.false_or, Nat.beq_eq] at empty
    simp only [empty, Nat.zero_testBit, Bool.false_eq_true, false_iff] at mem
    exact List.forall_mem_cons.2 ⟨List.eq_nil_iff_forall_not_mem.2 fun m o => mem (.inr ⟨m, o, rfl⟩),
      s.stuck (List.eq_nil_iff_forall_not_mem.2 fun m o => mem (.inl ⟨m, o, rfl⟩))⟩
  have bit := (image_iff (f := id)).2 ⟨m, o, rfl⟩
  rw [← within, Nat.testBit_and] at bit
  rcases mem.1 (Bool.and_eq_true_iff.1 bit).2 with ⟨m, o, e⟩ | ⟨m, o, e⟩
  · obtain ⟨q, rest, same, m, move, rfl⟩ := s.moves m o
    exact ⟨q, _ :: rest, (same.cons _).trans (.swap ..), m, move, by rw [product, ← h.beside_beside generator (h.bounded _), e]; rfl⟩
  · exact ⟨_, l, .rfl, m, o, by rw [← s.element, e]; rfl⟩

theorem Lawful.loop (h : A.Lawful) {j} (small : j < A.loops.length) : A.Summand (A.loop j) :=
  ⟨h.table.1, h.room.2.1 _ (by simp [Algebra.loop, small]), Nat.two_pow_pos _⟩

theorem Summand.bit (s : A.Summand q) {j} (bit : q.loops.testBit j) : j < A.loops.length :=
  (Nat.pow_lt_pow_iff_right (by decide)).1 (Nat.lt_of_le_of_lt (Nat.ge_two_pow_of_testBit bit) s.loops)

/-- Some kept pair stands for any sum of kinds and of their loops. Add one kind for each loop first, and then the rest in Steinitz's order. -/
theorem Closed.reaches (closed : A.Closed kept kinds) (h : A.Lawful) (steinitz : Orderable A.dimension) (summands : ∀ q ∈ kinds, A.Summand q)
    (members : ∀ q ∈ l, q ∈ kinds ∨ ∃ j < A.loops.length, q = A.loop j ∧ ∃ r ∈ l, r.loops.testBit j) :
    ∃ p, Kept kept p ∧ A.Stands (weight (l.map Pair.value)) p l := by
  have summand {q} (m : q ∈ l) : A.Summand q := (members q m).elim (summands q) fun ⟨_, small, e, _⟩ => e ▸ h.loop small
  have light {q} (m : q ∈ l) i (small : i < A.dimension) : -A.heaviest.getD i 0 ≤ q.value.weight i ∧ q.value.weight i ≤ A.heaviest.getD i 0 :=
    of_decide_eq_true (every_iff.1 (summand m).light i (List.mem_range.2 small))
  have little {seeds : List Pair} (few : seeds.length ≤ A.loops.length) (within : seeds ⊆ l) i (small : i < A.dimension) :=
    weight_bounded (l := seeds.map Pair.value) (i := i) (h.room.2.2 i small).2.2.1 (List.length_map _ ▸ few) (List.forall_mem_map.2 fun _ m => light (within m) i small)
  have grows {p} (m : Kept kept p) := closed.grows.of m
  simp only [Algebra.grows, Bool.and_eq_true, every_iff, Bool.or_eq_true, Nat.beq_eq, List.mem_range, Bool.not_eq_true', Bool.eq_false_iff, ne_eq] at grows
  have covers {p q j} (present : Kept kept p) (kind : q ∈ kinds) (bit : p.loops.testBit j) : A.covers kept p q :=
    ((grows present).1 q kind).resolve_right fun e => by simp [e.1] at bit
  have first n (small : n ≤ A.loops.length) : ∃ seeds rest, l.Perm (rest ++ seeds) ∧ seeds.length ≤ n ∧ (∀ q ∈ seeds, ∃ j, q.loops.testBit j) ∧
      (∀ j < n, ∀ r ∈ l, r.loops.testBit j → ∃ r ∈ seeds, r.loops.testBit j) ∧ ∃ p, Kept kept p ∧ A.Stands (weight (l.map Pair.value)) p seeds := by
    induction n with
    | zero => exact ⟨[], l, by simp, Nat.le_refl _, nofun, nofun, .zero, .inl rfl, .zero h⟩
    | succ n ih =>
      obtain ⟨seeds, rest, same, few, looping, all, p, present, stands⟩ := ih (by omega)
      by_cases done : ∀ r ∈ l, r.loops.testBit n → ∃ r ∈ seeds, r.loops.testBit n
      · exact ⟨seeds, rest, same, by omega, looping, Nat.forall_lt_succ_right.2 ⟨all, done⟩, p, present, stands⟩
      simp only [Classical.not_forall] at done
      obtain ⟨q, m, bit, new⟩ := done
      obtain ⟨a, b, rfl⟩ := List.append_of_mem ((List.mem_append.1 (same.subset m)).resolve_right fun m => new ⟨q, m, bit⟩)
      have same : l.Perm ((a ++ b) ++ q :: seeds) := (same.trans (List.perm_middle.append_right _)).trans List.perm_middle.symm
      have kind := (members q m).resolve_right fun ⟨_, _, e, _⟩ => by simp [e, Algebra.loop] at bit
      refine ⟨q :: seeds, _, same, Nat.succ_le_succ few, List.forall_mem_cons.2 ⟨⟨n, bit⟩, looping⟩,
        Nat.forall_lt_succ_right.2 ⟨fun j early r m bit => (all j early r m bit).imp fun _ => .imp_left (.tail _), fun _ _ _ => ⟨q, .head _, bit⟩⟩, ?_⟩
      obtain ⟨p, stands, covers⟩ : ∃ p, A.Stands (weight (l.map Pair.value)) p seeds ∧ A.covers kept p q := by
        obtain _ | ⟨r, _⟩ := seeds
        · exact ⟨_, .zero h, every_iff.1 closed.starts q kind⟩
        · exact let ⟨j, bit⟩ := looping r (.head _); ⟨p, stands, covers present kind (stands.loops r (.head _) j bit)⟩
      refine stands.cons h (summand m).generator covers fun i small => ?_
      have := little (seeds := q :: seeds) (by rw [List.length_cons]; omega) (fun _ m => same.symm.subset (List.mem_append_right _ m)) i small
      have := h.reach small
      omega
  obtain ⟨seeds, rest, same, few, -, all, start⟩ := first _ (Nat.le_refl _)
  obtain ⟨order, ordered, near⟩ := steinitz (·.value.weight) rest
  have inside {q} (m : q ∈ rest) : q ∈ l := same.symm.subset (List.mem_append_left _ m)
  suffices ∀ part, part <:+ order → ∃ p, Kept kept p ∧ A.Stands (weight (l.map Pair.value)) p (part ++ seeds) from
    (this order List.suffix_rfl).imp fun p => .imp_right (·.perm h ((ordered.append_right _).trans same.symm))
  intro part
  induction part with
  | nil => exact fun _ => start
  | cons q part ih =>
    intro tail
    obtain ⟨p, present, stands⟩ := ih ((List.suffix_cons ..).trans tail)
    have m := inside (ordered.subset (tail.subset (.head _)))
    have loops {r j} (m : r ∈ l) (bit : r.loops.testBit j) : p.loops.testBit j :=
      let ⟨r, m, bit⟩ := all j ((summand m).bit bit) r m bit; stands.loops r (List.mem_append_right _ m) j bit
    refine stands.cons h (summand m).generator ?_ fun i small => ?_
    · rcases members q m with kind | ⟨j, small, rfl, r, m, bit⟩
      · exact ((grows present).1 q kind).elim id fun e => let ⟨_, bit⟩ := Nat.exists_testBit_of_ne_zero e.2; covers present kind (loops m bit)
      · exact ((grows present).2 j small).resolve_left (· (loops m bit))
    have near := near _ tail i small _ (h.room.2.2 i small).2.2.1 fun _ m => light (inside m) i small
    have sum (k : List Pair) : (k.map (·.value.weight i)).sum = weight (k.map Pair.value) i := by rw [weight, List.map_map]; rfl
    have := little few (fun _ m => same.symm.subset (List.mem_append_right _ m)) i small
    have room := (h.reach small).1
    rw [sum, sum] at near
    rw [weight_perm (same.map _), ← List.cons_append, List.map_append, List.map_append, weight_append, weight_append]
    unfold far at *; omega

/-! ## The rule of play -/

section
variable (A) (s : Side) (kinds : List Pair)

noncomputable def outcomesAt (w shift : List Int) : List Outcome := evaluatedList (A.combine (fun i a b => (A.window i).fold (a + b)) w shift) A.outcomes
noncomputable def wins (element : Nat) (w shift : List Int) : Bool := evaluated element fun x => ((A.outcomesAt w shift).getD x .P).wonBy s
noncomputable def winning (w : List Int) (m : Nat) : Bool := evaluatedList (A.change m) fun change => !A.wins s.other (m % A.order) w change

/-- The player is said to win if there is no move, and otherwise only if some move wins. -/
noncomputable def noFalseWin (p : Pair) : Bool := p.rec fun x w _ moves =>
  bif moves.isEmpty then A.wins s x w [] else !A.wins s x w [] || some' moves (A.winning s w)

/-- The player is said to win wherever a kind has a winning move beside `p`. A kind is left out if `skip` holds of its loops. -/
noncomputable def noFalseLoss (skip : Nat → Bool) (p : Pair) : Bool := p.rec fun x w _ _ => every kinds fun q => q.rec fun y v loops own =>
  skip loops || evaluatedList (A.combine (fun _ a b => a + b) w v) fun w => A.wins s (A.mul y x) w [] || every own fun m => !A.winning s w (A.beside x m)

noncomputable def fits (q : Pair) : Bool :=
  has A.generators q.element && A.light q.weights && Nat.blt q.loops (2 ^ A.loops.length) && A.safe q.value.weight &&
  every q.moves fun m => Nat.blt (m / A.order) A.changes.length && A.safe fun i => q.weights.getD i 0 + (A.change m).getD i 0

/-- The kept pairs cover all sums, and so do the kept values, which have no moves. -/
structure Covered (kinds summands : List Pair) (pairs values : Tree Entry) : Prop where
  fit : every (kinds ++ summands) A.fits
  listed : every (kinds.map Pair.bare ++ (List.range A.loops.length).map A.loop) (· ∈ summands)
  closedPairs : A.Closed pairs kinds
  closedValues : A.Closed values summands

/-- All that is checked of one player, whose positions are of these kinds.
Among the values a loop stands beside anything, so the kinds without loops may be held against the pairs instead. -/
def Checked : Prop := ∃ summands pairs values, A.Covered kinds summands pairs values ∧ Passes pairs (A.noFalseWin s) ∧
  (Passes values (A.noFalseLoss s kinds fun _ => false) ∨
    Passes values (A.noFalseLoss s kinds (Nat.beq 0)) ∧ Passes pairs (A.noFalseLoss s kinds (Nat.blt 0)))

/-- A position of value `v`, whose options have the moves in `moves`, is `kind` plus the loops in `turns`. -/
structure Typed (v : Value) (moves : Nat → Prop) (kind : Pair) (turns : List Nat) : Prop where
  element : kind.element = v.element
  moves : ∀ m, m ∈ kind.moves ↔ moves m
  loops : ∀ j ∈ turns, kind.loops.testBit j
  weights : ∀ i < A.dimension, v.weight i = kind.weights.getD i 0 + weight ((turns.map A.loop).map Pair.value) i

/-- A position of value `v` is of one of the kinds. `worth` gives the values of the parts of each option. -/
def Describes {β : Type} (v : Value) (options : List β) (worth : β → List Value) : Prop :=
  ∃ kind ∈ kinds, ∃ turns, A.Typed v (fun m => ∃ o ∈ options, A.move v (worth o) = m) kind turns

/-- What the solution says of the sum of `l` obeys the rule of play. -/
def Plays {α β : Type} [DecidableEq α] (value : α → Value) (moves : α → List β) (worth : β → List Value) (l : List α) : Prop :=
  A.said s (A.product (l.map value)) (weight (l.map value)) ↔ (∀ a ∈ l, moves a = []) ∨
    ∃ a ∈ l, ∃ o ∈ moves a, ¬ A.said s.other (A.product (worth o ++ (l.erase a).map value)) (weight (worth o ++ (l.erase a).map value))
end

variable {s : Side} {α : Type} [DecidableEq α] {value : α → Value}

theorem wins_eq {x w shift} : A.wins s x w shift = A.said s x fun i => w.getD i 0 + shift.getD i 0 := by
  simp only [wins, outcomesAt, evaluated_eq, evaluatedList_eq, combine_eq, said, classes]

theorem Lawful.winning (h : A.Lawful) {x w m} (small : x < A.order) :
    A.winning s w (A.beside x m) = !A.said s.other (A.mul x (m % A.order)) fun i => w.getD i 0 + (A.change m).getD i 0 := by
  rw [Algebra.winning, evaluatedList_eq, wins_eq, (h.beside small).1, change, (h.beside small).2, change]

theorem fits_iff : A.fits q ↔ q.element ∈ A.generators ∧ A.light q.weights ∧ q.loops < 2 ^ A.loops.length ∧ A.safe q.value.weight ∧
    ∀ m ∈ q.moves, m / A.order < A.changes.length ∧ A.safe fun i => q.weights.getD i 0 + (A.change m).getD i 0 := by
  simp only [fits, Bool.and_eq_true, has_iff, Nat.blt_eq, every_iff, and_assoc]

theorem Checked.generator (checked : A.Checked s kinds) (m : q ∈ kinds) : q.element ∈ A.generators :=
  let ⟨_, _, _, covered, _⟩ := checked; (fits_iff.1 (every_iff.1 covered.fit q (List.mem_append_left _ m))).1

theorem Checked.rule (checked : A.Checked s kinds) (h : A.Lawful) (steinitz : Orderable A.dimension) {β : Type} {moves : α → List β} {worth} {l : List α}
    (described : ∀ a ∈ l, A.Describes kinds (value a) (moves a) worth) : A.Plays s value moves worth l := by
  obtain ⟨summands, pairs, values, covered, noFalseWin, noFalseLoss⟩ := checked
  have fits {q} (m : q ∈ kinds) := fits_iff.1 (every_iff.1 covered.fit q (List.mem_append_left _ m))
  have summand q (m : q ∈ kinds) : A.Summand q := ⟨(fits m).1, (fits m).2.1, (fits m).2.2.1⟩
  obtain ⟨choice, chosen⟩ := Classical.axiomOfChoice (r := fun a (x : Pair × List Nat) => a ∈ l →
      x.1 ∈ kinds ∧ A.Typed (value a) (fun m => ∃ o ∈ moves a, A.move (value a) (worth o) = m) x.1 x.2) fun a =>
    (Classical.em (a ∈ l)).elim (fun m => let ⟨q, listed, turns, t⟩ := described a m; ⟨(q, turns), fun _ => ⟨listed, t⟩⟩) fun m => ⟨(.zero, []), (absurd · m)⟩
  let spread (k : List α) : List Pair := k.flatMap fun a => (choice a).1 :: (choice a).2.map A.loop
  let others a : List Pair := (choice a).2.map A.loop ++ spread (l.erase a)
  have idle (turns : List Nat) k : A.product ((turns.map A.loop ++ k).map Pair.value) = A.product (k.map Pair.value) := by
    induction turns with
    | nil => rfl
    | cons j turns ih => exact (h.identity rfl).trans ih
  have spreads k (within : k ⊆ l) : A.product ((spread k).map Pair.value) = A.product (k.map value) ∧
      ∀ i < A.dimension, weight ((spread k).map Pair.value) i = weight (k.map value) i := by
    induction k with
    | nil => exact ⟨rfl, fun _ _ => rfl⟩
    | cons a k ih =>
      have ih := ih fun _ m => within (.tail _ m)
      have t := (chosen a (within (.head _))).2
      rw [show spread (a :: k) = (choice a).1 :: ((choice a).2.map A.loop ++ spread k) from rfl, List.map_cons, List.map_cons]
      refine ⟨by rw [product_cons, product_cons, idle, ih.1, ← t.element]; rfl, fun i small => ?_⟩
      rw [weight_cons, weight_cons, List.map_append, weight_append, ih.2 i small, t.weights i small, Int.add_assoc]; rfl
  have split {a} (m : a ∈ l) : (spread l).Perm ((choice a).1 :: others a) := (List.perm_cons_erase m).flatMap_right _
  have rest a : A.product ((others a).map Pair.value) = A.product ((l.erase a).map value) := (idle ..).trans (spreads _ List.erase_subset).1
  have member {q} (m : q ∈ spread l) : ∃ a ∈ l, q = (choice a).1 ∨ ∃ j < A.loops.length, q = A.loop j ∧ (choice a).1.loops.testBit j := by
    obtain ⟨a, present, m⟩ := List.mem_flatMap.1 m
    refine ⟨a, present, (List.mem_cons.1 m).imp_right fun m => ?_⟩
    obtain ⟨j, turn, rfl⟩ := List.mem_map.1 m
    have bit := (chosen a present).2.loops j turn
    exact ⟨j, (summand _ (chosen a present).1).bit bit, rfl, bit⟩
  have own {a} (m : a ∈ l) : (choice a).1 ∈ spread l := (split m).symm.subset (.head _)
  -- The option's value, as the certificate works it out.
  have after {a o} (present : a ∈ l) (move : o ∈ moves a) : A.said s.other (A.product (worth o ++ (l.erase a).map value)) (weight (worth o ++ (l.erase a).map value)) =
      A.said s.other (A.mul (A.product ((l.erase a).map value)) (A.move (value a) (worth o) % A.order))
        fun i => weight ((spread l).map Pair.value) i + (A.change (A.move (value a) (worth o))).getD i 0 := by
    have ⟨element, change⟩ := h.move ((fits (chosen a present).1).2.2.2.2 _ (((chosen a present).2.moves _).2 ⟨o, move, rfl⟩)).1
    rw [element, h.append, h.comm (h.bounded _) (h.bounded _)]
    refine said_congr fun i small => ?_
    rw [change i small, (spreads l fun _ m => m).2 i small, weight_perm ((List.perm_cons_erase present).map value), weight_append, List.map_cons, weight_cons]; omega
  have reaches k (within : k ⊆ l) := covered.closedPairs.reaches (l := spread k) h steinitz summand fun q m => by
    obtain ⟨a, present, m⟩ := List.mem_flatMap.1 m
    have ⟨kind, typed⟩ := chosen a (within present)
    refine (List.mem_cons.1 m).imp (fun e : q = _ => e ▸ kind) fun m => ?_
    obtain ⟨j, turn, rfl⟩ := List.mem_map.1 m
    exact ⟨j, (summand _ kind).bit (typed.loops j turn), rfl, _, List.mem_flatMap.2 ⟨a, present, .head _⟩, typed.loops j turn⟩
  obtain ⟨p, present, stands⟩ := reaches l fun _ m => m
  have won : A.wins s p.element p.weights [] = A.said s (A.product (l.map value)) (weight (l.map value)) := by
    rw [wins_eq, said_of_tracks h stands.weights (h.room.1 _ (.head _)), stands.element, (spreads l fun _ m => m).1]
    exact said_congr fun i small => (Int.add_zero _).trans ((spreads l fun _ m => m).2 i small)
  have options {m} (kept : m ∈ p.moves) : ∃ a ∈ l, ∃ o ∈ moves a,
      A.winning s p.weights m = !A.said s.other (A.product (worth o ++ (l.erase a).map value)) (weight (worth o ++ (l.erase a).map value)) := by
    obtain ⟨q, k, same, m, own, rfl⟩ := stands.moves m kept
    obtain ⟨a, present, rfl | ⟨_, _, rfl, _⟩⟩ := member (same.symm.subset (.head _))
    case inr => exact nomatch own
    obtain ⟨o, move, rfl⟩ := ((chosen a present).2.moves _).1 own
    refine ⟨a, present, o, move, ?_⟩
    rw [h.winning (h.bounded _), h.perm ((same.symm.trans (split present)).cons_inv.map _), rest, after present move, said_of_tracks h stands.weights (h.safe_change _)]
  have fair : (bif p.moves.isEmpty then A.wins s p.element p.weights [] else !A.wins s p.element p.weights [] || some' p.moves (A.winning s p.weights)) = true :=
    noFalseWin.of present
  rw [won] at fair
  constructor
  · intro said
    by_cases stuck : p.moves = []
    · exact .inl fun a m => List.eq_nil_iff_forall_not_mem.2 fun o move => nomatch stands.stuck stuck _ (own m) ▸ ((chosen a m).2.moves _).2 ⟨o, move, rfl⟩
    obtain ⟨m, move, winning⟩ : ∃ m ∈ p.moves, A.winning s p.weights m := by simpa [stuck, said] using fair
    obtain ⟨a, present, o, move, e⟩ := options move
    exact .inr ⟨a, present, o, move, by simpa using e.symm.trans winning⟩
  rintro (none | ⟨a, present, o, move, loses⟩)
  · rwa [List.eq_nil_iff_forall_not_mem.2 fun m (move : m ∈ p.moves) => let ⟨a, present, _, move, _⟩ := options move; nomatch none a present ▸ move] at fair
  have ⟨kind, typed⟩ := chosen a present
  obtain ⟨x, k, skip, bare, stands, test, due⟩ : ∃ x k skip, k.map Pair.value = (others a).map Pair.value ∧
      A.Stands (weight (k.map Pair.value)) x k ∧ A.noFalseLoss s kinds skip x ∧ skip (choice a).1.loops = false := by
    obtain ⟨x, kept, stands⟩ := covered.closedValues.reaches (l := (others a).map Pair.bare) h steinitz
      (fun q m => have fits := fits_iff.1 (every_iff.1 covered.fit q (List.mem_append_right _ m)); ⟨fits.1, fits.2.1, fits.2.2.1⟩)
      (List.forall_mem_map.2 fun q m => .inl <| of_decide_eq_true <| every_iff.1 covered.listed _ <| List.mem_append.2 <|
        let ⟨b, listed, e⟩ := member ((split present).symm.subset (.tail _ m))
        e.imp (fun e : q = _ => e ▸ List.mem_map_of_mem (chosen b listed).1) fun ⟨j, small, e, _⟩ => e ▸ List.mem_map_of_mem (f := A.loop) (List.mem_range.2 small))
    rcases noFalseLoss with all | ⟨looping, plain⟩
    · exact ⟨x, (others a).map Pair.bare, _, List.map_map, stands, all.of kept, rfl⟩
    cases loops : (choice a).1.loops with
    | succ _ => exact ⟨x, (others a).map Pair.bare, _, List.map_map, stands, looping.of kept, rfl⟩
    | zero =>
      have still : (choice a).2 = [] := List.eq_nil_iff_forall_not_mem.2 fun j m => by simpa [loops] using typed.loops j m
      obtain ⟨x, kept, stands⟩ := reaches (l.erase a) List.erase_subset
      exact ⟨x, _, _, by simp only [others, still, List.map_nil, List.nil_append], stands, plain.of kept, rfl⟩
  have listed := (typed.moves _).2 ⟨o, move, rfl⟩
  have element : x.element = A.product ((l.erase a).map value) := by rw [stands.element, bare, rest]
  have shifted {t e} (c : Nat → Int) (safe : A.safe fun i => (choice a).1.weights.getD i 0 + c i) :
      A.said t e (fun i => (A.vector fun i => x.weights.getD i 0 + (choice a).1.weights.getD i 0).getD i 0 + c i) =
        A.said t e fun i => weight ((spread l).map Pair.value) i + c i := by
    refine ((said_congr fun i small => ?_).trans (said_of_tracks h stands.weights safe)).trans (said_congr fun i _ => ?_)
    · rw [vector_getD small, Int.add_assoc]
    · rw [bare, weight_perm ((split present).map _), List.map_cons, weight_cons, Pair.value]; dsimp only; omega
  have fair := every_iff.1 test _ kind
  change (skip (choice a).1.loops || evaluatedList _ fun w => A.wins s (A.mul (choice a).1.element x.element) w [] || every (choice a).1.moves fun m => !A.winning s w (A.beside x.element m)) = true at fair
  rw [due, Bool.false_or, evaluatedList_eq, combine_eq, Bool.or_eq_true, element] at fair
  rcases fair with wins | none
  · rw [wins_eq, shifted _ (by simpa [Pair.value] using (fits kind).2.2.2.1)] at wins
    rw [← wins, h.perm ((List.perm_cons_erase present).map _), List.map_cons, product_cons, ← typed.element, generator_eq (fits kind).1]
    exact said_congr fun i small => ((Int.add_zero _).trans ((spreads l fun _ m => m).2 i small)).symm
  · have := every_iff.1 none _ listed
    rw [h.winning (h.bounded _), Bool.not_not, shifted _ ((fits kind).2.2.2.2 _ listed).2, ← after present move] at this
    exact absurd this loses

/-- The solution is right for all sums of pieces that are of finitely many kinds. -/
theorem solves (P : Pieces α) (h : A.Lawful) (steinitz : Orderable A.dimension)
    (checked : ∀ s, ∃ kinds, A.Checked s kinds ∧ ∀ a, P.listed a → A.Describes kinds (value a) (P.moves a s) (·.map value)) {l : List α} (all : P.Listed l) :
    outcome (pile P.piece l) = A.solution.outcome (l.map value) := by
  have generators : ∀ v ∈ l.map value, v.element ∈ A.generators := List.forall_mem_map.2 fun a m =>
    let ⟨_, checked, described⟩ := checked .left
    let ⟨q, listed, _, t⟩ := described a (all a m)
    t.element ▸ checked.generator listed
  suffices ∀ s, Misere.wins s (0 + pile P.piece l) = A.said s (A.product (l.map value)) (weight (l.map value)) by
    simp only [zero_add, ← h.outcome generators] at this
    rw [outcome, this, this]; cases A.solution.outcome (l.map value) <;> rfl
  refine P.induction (p := fun G l => G = 0 → ∀ s, Misere.wins s (G + pile P.piece l) = A.said s (A.product (l.map value)) (weight (l.map value))) ?_ 0 all rfl
  rintro _ l all - ih rfl s
  obtain ⟨kinds, checked, described⟩ := checked s
  rw [Bool.eq_iff_iff, P.wins all, show _ ↔ _ from checked.rule h steinitz fun a m => described a (all a m)]
  refine or_congr (and_iff_right (.inl end_zero)) ((or_iff_right fun ⟨_, m, _⟩ => end_zero.no m).trans ?_)
  exact exists_congr fun a => and_congr_right fun present => exists_congr fun o => and_congr_right fun move => by rw [ih s a present o move rfl, List.map_append]

end Algebra

/-! A long check is done in parts, so that the kernel can free its memory after each. -/

theorem every_below {p : Nat → Bool} (start more : Nat) (x : every (List.range' start more) p) (y : ∀ n < start, p n) : ∀ n < start + more, p n :=
  fun n small => if early : n < start then y n early else every_iff.1 x n (List.mem_range'_1.2 (by omega))

theorem every_cons {α} {a : α} {l p} (x : p a = true) (y : every l p) : every (a :: l) p := by simp_all

end Misere
