<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/mazewright/Mazewright">
    <file>canvas/maze-drawing-bar.ui</file>
    <file>canvas/maze-repair-bar.ui</file>
    <file>canvas/maze-transport.ui</file>
    <file>dialogs/maze-preview-pane.ui</file>
    <file>dialogs/maze-properties-dialog.ui</file>
    <file>dialogs/maze-race-window.ui</file>
    <file>dialogs/book/maze-book-dialog.ui</file>
    <file>dialogs/book/maze-book-form.ui</file>
    <file>dialogs/book/maze-book-preview.ui</file>
    <file>dialogs/coursework/maze-class-dialog.ui</file>
    <file>dialogs/coursework/maze-mark-dialog.ui</file>
    <file>dialogs/create/maze-board-size-dialog.ui</file>
    <file>dialogs/create/maze-generate-dialog.ui</file>
    <file>dialogs/create/maze-new-dialog.ui</file>
    <file>dialogs/create/maze-resize-dialog.ui</file>
    <file>dialogs/create/maze-shape-chooser.ui</file>
    <file>dialogs/create/maze-size-chooser.ui</file>
    <file>dialogs/export/maze-export-dialog.ui</file>
    <file>dialogs/export/maze-export-paths-dialog.ui</file>
    <file>dialogs/game/maze-game-dialog.ui</file>
    <file>dialogs/import/maze-import-dialog.ui</file>
    <file>dialogs/import/maze-picture-dialog.ui</file>
    <file>panels/maze-facts-page.ui</file>
    <file>panels/maze-lesson-page.ui</file>
    <file>panels/maze-path-text.ui</file>
    <file>panels/maze-paths-page.ui</file>
    <file>panels/maze-side-panel.ui</file>
    <file>panels/maze-summary.ui</file>
    <file>play/maze-play-page.ui</file>
    <file>programs/maze-failure-view.ui</file>
    <file>programs/maze-judge-page.ui</file>
    <file>programs/maze-mouse-page.ui</file>
    <file>programs/maze-program-window.ui</file>
    <file>widgets/maze-check-list.ui</file>
    <file>widgets/maze-notice.ui</file>
    <file>widgets/maze-step-bar.ui</file>
    <file>window/maze-status-bar.ui</file>
    <file>window/maze-toolbar.ui</file>
    <file>window/maze-window.ui</file>
    <file>docs/algorithms.md</file>
    <file>docs/command-line.md</file>
    <file>docs/counting.md</file>
    <file>docs/boards.md</file>
    <file>docs/coursework.md</file>
    <file>docs/drawing.md</file>
    <file>docs/files.md</file>
    <file>docs/format.md</file>
    <file>docs/guide.md</file>
    <file>docs/install.md</file>
    <file>docs/micromouse.md</file>
    <file>docs/playing.md</file>
    <file>docs/printing.md</file>
    <file>docs/programs.md</file>
    <file>docs/using.md</file>
    <file>docs/zh_CN.md</file>
    <file>docs/zh_TW.md</file>
    <file>style.css</file>
  </gresource>
  <gresource prefix="/org/mazewright/Mazewright/icons/scalable/actions">
    <file alias="maze-brush-symbolic.svg">icons/maze-brush-symbolic.svg</file>
    <file alias="maze-dice-symbolic.svg">icons/maze-dice-symbolic.svg</file>
    <file alias="maze-entrance.svg">icons/maze-entrance.svg</file>
    <file alias="maze-exit.svg">icons/maze-exit.svg</file>
    <file alias="maze-fill-symbolic.svg">icons/maze-fill-symbolic.svg</file>
    <file alias="maze-filled-rectangle-symbolic.svg">icons/maze-filled-rectangle-symbolic.svg</file>
    <file alias="maze-first-symbolic.svg">icons/maze-first-symbolic.svg</file>
    <file alias="maze-floor-symbolic.svg">icons/maze-floor-symbolic.svg</file>
    <file alias="maze-ground-symbolic.svg">icons/maze-ground-symbolic.svg</file>
    <file alias="maze-freehand-symbolic.svg">icons/maze-freehand-symbolic.svg</file>
    <file alias="maze-last-symbolic.svg">icons/maze-last-symbolic.svg</file>
    <file alias="maze-line-symbolic.svg">icons/maze-line-symbolic.svg</file>
    <file alias="maze-minus-symbolic.svg">icons/maze-minus-symbolic.svg</file>
    <file alias="maze-monster.svg">icons/maze-monster.svg</file>
    <file alias="maze-next-symbolic.svg">icons/maze-next-symbolic.svg</file>
    <file alias="maze-panel-symbolic.svg">icons/maze-panel-symbolic.svg</file>
    <file alias="maze-pause-symbolic.svg">icons/maze-pause-symbolic.svg</file>
    <file alias="maze-play-symbolic.svg">icons/maze-play-symbolic.svg</file>
    <file alias="maze-plus-symbolic.svg">icons/maze-plus-symbolic.svg</file>
    <file alias="maze-previous-symbolic.svg">icons/maze-previous-symbolic.svg</file>
    <file alias="maze-rectangle-symbolic.svg">icons/maze-rectangle-symbolic.svg</file>
    <file alias="maze-redo-symbolic.svg">icons/maze-redo-symbolic.svg</file>
    <file alias="maze-restart-symbolic.svg">icons/maze-restart-symbolic.svg</file>
    <file alias="maze-select-symbolic.svg">icons/maze-select-symbolic.svg</file>
    <file alias="maze-solution-symbolic.svg">icons/maze-solution-symbolic.svg</file>
    <file alias="maze-more-symbolic.svg">icons/maze-more-symbolic.svg</file>
    <file alias="maze-undo-symbolic.svg">icons/maze-undo-symbolic.svg</file>
    <file alias="maze-wall-symbolic.svg">icons/maze-wall-symbolic.svg</file>
    <file alias="org.mazewright.Mazewright.svg">icons/org.mazewright.Mazewright.svg</file>
  </gresource>
</gresources>
