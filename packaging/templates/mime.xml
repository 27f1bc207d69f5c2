<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="$type">
    $comments
    <sub-class-of type="application/json"/>
    <icon name="tractor-desktop"/>
    <glob pattern="*$suffix"/>
  </mime-type>
</mime-info>
