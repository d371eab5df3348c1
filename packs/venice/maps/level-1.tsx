<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="Polterex" tilewidth="16" tileheight="16" tilecount="80" columns="8">
 <image source="level-1.tiles.png" width="128" height="160"/>
 <tile id="0" type="size 1"></tile>
 <tile id="1" type="size 2"></tile>
 <tile id="2" type="size 3"></tile>
 <tile id="3" type="size 4"></tile>
 <tile id="4" type="size 5"></tile>
 <tile id="5" type="size 6"></tile>
 <tile id="6" type="size 7"></tile>
 <tile id="7" type="road"></tile>
 <tile id="8" type="bridge"></tile>
 <tile id="9" type="park"></tile>
 <tile id="10" type="plaza"></tile>
 <tile id="11" type="water"></tile>
 <tile id="12" type="depot"></tile>
 <tile id="13" type="barracks"></tile>
 <tile id="14" type="radar"></tile>
 <tile id="15" type="plant"></tile>
 <tile id="16" type="landmark"></tile>
 <tile id="17" type="monument"></tile>
 <tile id="18" type="field"></tile>
 <tile id="19" type="yard"></tile>
 <tile id="20" type="rail"></tile>
 <tile id="21" type="pier"></tile>
 <tile id="22" type="wall"></tile>
 <tile id="23" type="district countryside"></tile>
 <tile id="24" type="district downtown"></tile>
 <tile id="25" type="district old town"></tile>
 <tile id="26" type="district suburb"></tile>
 <tile id="27" type="district industry"></tile>
 <tile id="28" type="district park"></tile>
 <tile id="29" type="lane east"></tile>
 <tile id="30" type="lane south"></tile>
 <tile id="31" type="lane west"></tile>
 <tile id="32" type="lane north"></tile>
 <tile id="33" type="junction"></tile>
 <tile id="34" type="start"></tile>
 <tile id="35" type="land entry"></tile>
 <tile id="36" type="water entry"></tile>
 <tile id="37" type="centre"></tile>
 <tile id="38" type="monument 0"><properties><property name="name" value="the Big Wheel"/></properties></tile>
 <tile id="39" type="monument 1"><properties><property name="name" value="the Water Tower"/></properties></tile>
 <tile id="40" type="monument 2"><properties><property name="name" value="the Lighthouse"/></properties></tile>
 <tile id="41" type="monument 3"><properties><property name="name" value="the Goliath Crane"/></properties></tile>
 <tile id="42" type="monument 4"><properties><property name="name" value="the Moon Rocket"/></properties></tile>
 <tile id="43" type="monument 5"><properties><property name="name" value="the Pyramid"/></properties></tile>
 <tile id="44" type="monument 6"><properties><property name="name" value="the Great Bell"/></properties></tile>
 <tile id="45" type="monument 7"><properties><property name="name" value="the Ice Palace"/></properties></tile>
 <tile id="46" type="monument 8"><properties><property name="name" value="the Stadium"/></properties></tile>
 <tile id="47" type="monument 9"><properties><property name="name" value="the Sky Mast"/></properties></tile>
 <tile id="48" type="monument 10"><properties><property name="name" value="the Terminus"/></properties></tile>
 <tile id="49" type="monument 11"><properties><property name="name" value="the Minster"/></properties></tile>
 <tile id="50" type="monument 12"><properties><property name="name" value="the Town Hall"/></properties></tile>
 <tile id="51" type="monument 13"><properties><property name="name" value="the Fort"/></properties></tile>
 <tile id="52" type="enemy 0"><properties><property name="name" value="tank"/></properties></tile>
 <tile id="53" type="enemy 1"><properties><property name="name" value="helicopter"/></properties></tile>
 <tile id="54" type="enemy 2"><properties><property name="name" value="jeep"/></properties></tile>
 <tile id="55" type="enemy 3"><properties><property name="name" value="artillery"/></properties></tile>
 <tile id="56" type="enemy 4"><properties><property name="name" value="jet"/></properties></tile>
 <tile id="57" type="enemy 5"><properties><property name="name" value="gunboat"/></properties></tile>
 <tile id="58" type="enemy 6"><properties><property name="name" value="ghost hunters"/></properties></tile>
 <tile id="59" type="enemy 20"><properties><property name="name" value="truck"/></properties></tile>
 <tile id="60" type="enemy 30"><properties><property name="name" value="the Lowest Bidder"/></properties></tile>
 <tile id="61" type="enemy 31"><properties><property name="name" value="the Replacement Ferry"/></properties></tile>
 <tile id="62" type="enemy 32"><properties><property name="name" value="the Roadworks"/></properties></tile>
 <tile id="63" type="enemy 33"><properties><property name="name" value="the Weather Balloon"/></properties></tile>
 <tile id="64" type="enemy 34"><properties><property name="name" value="the Prototype"/></properties></tile>
 <tile id="65" type="enemy 100"><properties><property name="name" value="Gondola"/></properties></tile>
 <tile id="66" type="enemy 7"><properties><property name="name" value="bulwark"/></properties></tile>
 <tile id="67" type="enemy 8"><properties><property name="name" value="rocket lorry"/></properties></tile>
 <tile id="68" type="enemy 9"><properties><property name="name" value="bomber"/></properties></tile>
 <tile id="69" type="enemy 10"><properties><property name="name" value="warship"/></properties></tile>
 <tile id="70" type="enemy 11"><properties><property name="name" value="walker"/></properties></tile>
 <tile id="71" type="enemy 21"><properties><property name="name" value="float"/></properties></tile>
 <tile id="72" type="enemy 22"><properties><property name="name" value="the tanker"/></properties></tile>
 <tile id="73" type="enemy 23"><properties><property name="name" value="Uncle Rex"/></properties></tile>
 <tile id="74" type="enemy 24"><properties><property name="name" value="staff car"/></properties></tile>
 <tile id="75" type="enemy 35"><properties><property name="name" value="the Demolisher"/></properties></tile>
 <tile id="76" type="enemy 36"><properties><property name="name" value="the Leviathan"/></properties></tile>
 <tile id="77" type="enemy 37"><properties><property name="name" value="the Mole"/></properties></tile>
 <tile id="78" type="enemy 38"><properties><property name="name" value="the Thunderhead"/></properties></tile>
 <tile id="79" type="enemy 39"><properties><property name="name" value="Mecha-Rex"/></properties></tile>
</tileset>
