<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="text/x-maze">
    <comment>Mazewright maze</comment>
    <comment xml:lang="zh_CN">Mazewright 迷宫</comment>
    <comment xml:lang="zh_TW">Mazewright 迷宮</comment>
    <sub-class-of type="text/plain"/>
    <icon name="org.mazewright.Mazewright"/>
    <magic>
      <match type="string" offset="0" value="maze 1\nsize: "/>
    </magic>
    <glob pattern="*.maze"/>
  </mime-type>
</mime-info>
