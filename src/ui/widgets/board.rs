//! The board: a scene painted as large as its room allows, with a named target for each cell.

use std::sync::Arc;

use eframe::egui::{
    Context, Id, Key, PointerButton, Rect, Response, Role, Sense, Ui, UiBuilder, WidgetInfo,
};

use super::paint::Canvas;
use super::spoken_clues::clues_at;
use crate::board::{Candidate, CandidateSet, Cell, Digit, DigitSet, HouseKind, HouseSet, Rule};
use crate::drawing::{self, Figure, Palette, Scene, cell_bounds, point};
use crate::ui::language::{spoken, text};
use crate::ui::theme::Theme;
use crate::words::{Message, msg};

/// What the pointer did on the board.
pub struct BoardResponse {
    /// The cell on which the button went down, or that a screen reader chose.
    pub pressed: Option<Cell>,
    /// The cell that a drag has reached.
    pub dragged_over: Option<Cell>,
    /// The same, once it is near that cell's centre. A drag along a diagonal clips the corners of others.
    pub dragged_through: Option<Cell>,
    /// The cell and the place of a pencil mark, shown or not, nearest to a click.
    pub clicked: Option<Candidate>,
    pub double_clicked: Option<Candidate>,
    pub right_clicked: Option<Cell>,
    canvas: Canvas,
}

fn canvas(ui: &Ui, scene: &Scene) -> Canvas {
    Canvas::fit(scene.bounds(), ui.max_rect(), ui.pixels_per_point())
}

/// Where a cell of the board in this room lies.
pub fn cell_rect(ui: &Ui, scene: &Scene, cell: Cell) -> Rect {
    canvas(ui, scene).rect(cell_bounds(cell))
}

/// Shows the scene in all its room. The scene's cursor takes the keyboard's focus
/// whenever nothing else has it, so a screen reader follows it.
/// `underlay` may paint on the grid's square, over the cells' grounds and under all else.
pub fn board(ui: &mut Ui, scene: &Scene, underlay: impl FnOnce(&Ui, Rect)) -> BoardResponse {
    let (room, canvas) = (ui.max_rect(), canvas(ui, scene));
    let shapes = &drawn(ui, scene).2;
    let is_ground = |it: &&Figure| matches!(it, Figure::Rect { stroke: None, .. });
    let (grounds, rest) = shapes.split_at(shapes.iter().take_while(is_ground).count());
    grounds.iter().for_each(|it| canvas.paint(ui.painter(), it));
    underlay(
        ui,
        canvas.rect((point(0.0, 0.0), point(scene.side(), scene.side()))),
    );
    rest.iter().for_each(|it| canvas.paint(ui.painter(), it));
    let mut outcome = BoardResponse {
        pressed: None,
        dragged_over: None,
        dragged_through: None,
        clicked: None,
        double_clicked: None,
        right_clicked: None,
        canvas,
    };
    let grid = UiBuilder::new()
        .accessibility_role(Role::Grid)
        .accessibility_label(text(msg!(spoken_board)));
    ui.scope_builder(grid, |ui| {
        ui.allocate_rect(room, Sense::hover());
        follow_cursor(ui, scene.cursor);
        let pencil_marks = scene.pencil_marks();
        for cell in scene.declaration().size.cells() {
            // The board is one stop for Tab; the arrow keys move within it.
            let is_stop = cell == scene.cursor.unwrap_or(Cell::from_index(0));
            let sense = if is_stop {
                Sense::click_and_drag()
            } else {
                Sense::CLICK | Sense::DRAG
            };
            let response = ui.interact(canvas.rect(cell_bounds(cell)), cell_id(cell), sense);
            response.widget_info(|| {
                WidgetInfo::labeled(
                    Role::GridCell,
                    true,
                    text(describe(scene, &pencil_marks, cell)),
                )
            });
            ui.accesskit_node_builder(response.id, |node| {
                node.set_selected(scene.selection.contains(cell))
            });
            outcome.note(ui, cell, &response, scene);
        }
    });
    outcome
}

impl BoardResponse {
    fn note(&mut self, ui: &Ui, cell: Cell, response: &Response, scene: &Scene) {
        let by_pointer = response.clicked_by(PointerButton::Primary);
        let went_down =
            (response.hovered() || by_pointer) && ui.input(|input| input.pointer.primary_pressed());
        let by_key =
            ui.input(|input| input.key_pressed(Key::Enter) || input.key_pressed(Key::Space));
        let by_reader = response.clicked() && !by_pointer && !by_key;
        if went_down
            || by_reader
            || (response.gained_focus()
                && scene.cursor.is_none()
                && response.focused_via().is_some())
        {
            self.pressed = Some(cell);
        }
        if response.secondary_clicked() {
            self.right_clicked = Some(cell);
        }
        let Some(pointer) = response.interact_pointer_pos() else {
            return;
        };
        if response.dragged_by(PointerButton::Primary) {
            self.dragged_over = scene
                .declaration()
                .size
                .cells()
                .iter()
                .find(|&other| self.canvas.rect(cell_bounds(other)).contains(pointer));
            self.dragged_through = self.dragged_over.filter(|&it| {
                let rect = self.canvas.rect(cell_bounds(it));
                rect.center().distance(pointer) < 0.42 * rect.width()
            });
        }
        let distance = |candidate: &Candidate| {
            self.canvas
                .position(scene.pencil_layout().centre(*candidate))
                .distance(pointer)
        };
        let places = scene
            .declaration()
            .size
            .digits()
            .iter()
            .map(|digit| Candidate::new(cell, digit));
        let nearest = places.min_by(|a, b| distance(a).total_cmp(&distance(b)));
        self.clicked = nearest.filter(|_| by_pointer).or(self.clicked);
        self.double_clicked = nearest
            .filter(|_| response.double_clicked())
            .or(self.double_clicked);
    }
}

fn cell_id(cell: Cell) -> Id {
    Id::unique(("cell", cell))
}

pub fn is_cell(id: Id) -> bool {
    Cell::all().any(|cell| cell_id(cell) == id)
}

/// Whether the arrow keys belong to the board, not to a button or a menu.
pub fn has_keyboard(ctx: &Context) -> bool {
    let covered = ctx.any_popup_open() || ctx.memory(|memory| memory.top_modal_layer().is_some());
    !covered && ctx.memory(|memory| memory.focused()).is_none_or(is_cell)
}

fn follow_cursor(ui: &Ui, cursor: Option<Cell>) {
    let tabbing = ui.input(|input| input.key_pressed(Key::Tab));
    if let Some(id) = cursor.map(cell_id).filter(|_| has_keyboard(ui) && !tabbing) {
        ui.memory_mut(|memory| {
            if !memory.has_focus(id) {
                memory.request_focus(id);
            }
        });
    }
}

type Drawn = Arc<(Scene, Palette, Vec<Figure>)>;

pub fn last_drawn(ctx: &Context) -> Option<Drawn> {
    ctx.data(|data| data.get_temp(Id::NULL))
}

/// The scene with its shapes. Routing arrows is too slow to repeat for every move of the pointer.
fn drawn(ui: &Ui, scene: &Scene) -> Drawn {
    let palette = Theme::of(ui).board;
    let kept = last_drawn(ui).filter(|kept| kept.0 == *scene && kept.1 == palette);
    let drawn =
        kept.unwrap_or_else(|| Arc::new((scene.clone(), palette, drawing::draw(scene, &palette))));
    ui.data_mut(|data| data.insert_temp(Id::NULL, Arc::clone(&drawn)));
    drawn
}

/// What a screen reader says for a cell, such as "r4c7, empty, candidates 2 and 5".
fn describe(scene: &Scene, pencil_marks: &CandidateSet, cell: Cell) -> Message {
    let contents = match scene.grid.digit(cell) {
        Some(digit) if scene.givens.contains(cell) => msg!(spoken_given, cell, digit),
        Some(digit) if scene.taught.contains(cell) => msg!(spoken_teachers_digit, cell, digit),
        Some(digit) => msg!(spoken_own_digit, cell, digit),
        None => msg!(spoken_empty_cell, cell),
    };
    let among = |marks: &CandidateSet| {
        let digits = DigitSet::from_iter(Digit::all().filter(|&it| marks[it].contains(cell)));
        (!digits.is_empty()).then_some(digits)
    };
    let states = [
        among(pencil_marks).map(|digits| msg!(name_spoken_candidates, digits)),
        among(&scene.corner_notes).map(|digits| msg!(name_spoken_corner_notes, digits)),
        scene.errors.contains(cell).then(|| msg!(name_spoken_wrong)),
        scene
            .solvable
            .contains(cell)
            .then(|| msg!(name_spoken_solvable)),
    ];
    let labels = [contents].into_iter().chain(rules_at(scene, cell));
    spoken(labels.chain(states.into_iter().flatten()))
}

/// The houses, the cage and the clues that a variant gives the cell, such as "piece 3" and "cage of 12 with r1c2".
fn rules_at(scene: &Scene, cell: Cell) -> Vec<Message> {
    let declaration = scene.declaration();
    let piece = declaration
        .regions
        .iter()
        .position(|it| it.contains(cell))
        .filter(|_| declaration.has(Rule::Jigsaw));
    let extra = (cell.houses(scene.rules()) & HouseSet::EXTRA) - HouseSet::HIDDEN;
    // A disjoint group has no shade to speak of.
    let unshaded = match declaration.has(Rule::Disjoint) {
        true => declaration.disjoint_groups(),
        false => Vec::new(),
    };
    let extra = extra
        .iter()
        .filter(|it| !unshaded.contains(&it.cells(scene.rules())));
    let houses = piece
        .map(|place| HouseKind::Piece.house(place.min(8)))
        .into_iter()
        .chain(extra);
    let cage = declaration.cage_at(cell).map(|cage| {
        msg!(
            name_spoken_cage,
            cage,
            other_cells = cage.cells.without(cell)
        )
    });
    let own = scene.own_cages.iter().filter(|it| it.cells.contains(cell));
    let own = own.map(|&cage| {
        msg!(
            name_spoken_own_cage,
            cage,
            other_cells = cage.cells.without(cell)
        )
    });
    let stated = houses.map(Message::from).chain(cage);
    stated
        .chain(clues_at(declaration, cell))
        .chain(own)
        .collect()
}
