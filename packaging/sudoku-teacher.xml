<?xml version="1.0" encoding="UTF-8"?>
<!-- The endings .ron, .ss and .skp belong to other programs too, so they are not claimed. -->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-sudoku-teacher-game">
    <comment>Sudoku Teacher game</comment>
    <sub-class-of type="text/plain"/>
    <icon name="sudoku-teacher"/>
    <magic priority="60">
      <match type="string" offset="0" value="SudokuTeacher(">
        <match type="string" offset="14:32" value="kind: &quot;game&quot;"/>
      </match>
    </magic>
  </mime-type>
  <mime-type type="text/x-sudoku">
    <comment>Sudoku puzzle</comment>
    <sub-class-of type="text/plain"/>
    <icon name="sudoku-teacher"/>
    <glob pattern="*.sdk"/>
    <glob pattern="*.sdm"/>
    <glob pattern="*.sdx"/>
  </mime-type>
  <mime-type type="application/x-hodoku">
    <comment>HoDoKu game</comment>
    <sub-class-of type="application/zip"/>
    <icon name="sudoku-teacher"/>
    <glob pattern="*.hsol"/>
  </mime-type>
  <mime-type type="application/x-opensudoku+xml">
    <comment>OpenSudoku collection</comment>
    <sub-class-of type="application/xml"/>
    <icon name="sudoku-teacher"/>
    <glob pattern="*.opensudoku"/>
    <glob pattern="*.1gsudoku"/>
  </mime-type>
</mime-info>
